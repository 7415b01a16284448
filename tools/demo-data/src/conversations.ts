import { conversationRoutes } from '@belle-heure/contracts';
import type { Clientele } from './agendas';
import type { Caller } from './caller';
import { EXCHANGES, type Line } from './content/exchanges';
import { showcaseOf, type DemoSalon } from './salons';

/** Whoever answers has read what came before, so only the last word stays unread. */
async function talk(client: Caller, salon: DemoSalon, lines: Line[]): Promise<void> {
  const idOf = ({ session }: Caller): string => session?.user.id ?? '';
  for (const [speaker, content] of lines) {
    const [sender, receiver] = speaker === 'client' ? [client, salon.owner] : [salon.owner, client];
    const { conversationId: id } = await sender.call(conversationRoutes.sendMessage, {
      body: { receiverId: idOf(receiver), content },
    });
    await sender.call(conversationRoutes.markRead, { params: { id }, body: {} });
  }
}

/** To be run with the clock set back. */
export function talkInThePast({ demoClient }: Clientele, salons: DemoSalon[]): Promise<void> {
  return talk(demoClient, showcaseOf(salons), EXCHANGES.firstVisit);
}

/** Leaves the demo client and the demo professional with one unread message each. */
export async function talkToday(
  { demoClient, others: [other] }: Clientele,
  salons: DemoSalon[],
): Promise<void> {
  const showcase = showcaseOf(salons);
  const institute = salons.find(({ type, city }) => type === 'institut' && city === showcase.city);
  if (institute) await talk(demoClient, institute, EXCHANGES.giftCard);
  await talk(demoClient, showcase, EXCHANGES.nextVisit);
  if (other) await talk(other, showcase, EXCHANGES.wedding);
}
