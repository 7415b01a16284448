import { reviewRoutes } from '@belle-heure/contracts';
import type { DemoVisit } from './bookings';
import type { Caller } from './caller';
import { APOLOGY, PRAISE, RESERVATIONS, THANKS } from './content/reviews';
import { Dice } from './dice';
import { inParallel } from './in-parallel';
import type { DemoSalon } from './salons';
import type { DemoTarget } from './target';

const DAY_MS = 86_400_000;
const STARS = [5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 3];

type CompletedVisit = DemoVisit & { salon: DemoSalon };

interface Opinion extends CompletedVisit {
  stars: number;
  comment: string | null;
  reply: string | null;
}

/** No salon is told the same thing twice: once the texts run out, clients leave only stars. */
function imagineOpinions(visits: CompletedVisit[]): Opinion[] {
  const dice = new Dice(9);
  const opinions: Opinion[] = [];
  for (const visit of visits) {
    if (dice.roll(8) === 0) continue;
    const stars = dice.pick(STARS);
    const said = opinions.filter(({ salon }) => salon === visit.salon).map((one) => one.comment);
    const texts = dice.shuffle(RESERVATIONS[stars] ?? PRAISE[visit.salon.type]);
    const comment = texts.find((text) => !said.includes(text)) ?? null;
    const thanks = dice.roll(4) === 0 ? dice.pick(THANKS) : null;
    opinions.push({ ...visit, stars, comment, reply: comment && (stars < 4 ? APOLOGY : thanks) });
  }
  return opinions;
}

async function publish({ client, salon, booking, stars, comment, reply }: Opinion): Promise<void> {
  const body = { bookingId: booking.id, stars, comment };
  const { id } = await client.call(reviewRoutes.createReview, { body });
  if (!reply) return;
  await salon.owner.call(reviewRoutes.replyToReview, { params: { id }, body: { text: reply } });
}

/**
 * Reviews most visits, with the clock set back to a day or two after each. The demo client's latest
 * is left for whoever tries the demo.
 */
export async function reviewVisits(
  target: DemoTarget,
  completed: CompletedVisit[],
  demoClient: Caller,
): Promise<void> {
  const now = target.now.getTime();
  const endOf = ({ booking }: DemoVisit): number => Date.parse(booking.endsAt);
  const daysAgo = (visit: DemoVisit): number =>
    Math.max(0, 2 * Math.floor((now - endOf(visit)) / (2 * DAY_MS)));
  const [left] = completed
    .filter(({ client }) => client === demoClient)
    .sort((a, b) => endOf(b) - endOf(a));
  const opinions = imagineOpinions(completed.filter((visit) => visit !== left));

  for (const days of [...new Set(opinions.map(daysAgo))].sort((a, b) => b - a)) {
    await target.setClock(new Date(now - days * DAY_MS));
    await inParallel(
      opinions.filter((opinion) => daysAgo(opinion) === days),
      publish,
    );
  }
  await target.setClock(target.now);
}
