import type { BookingStatus } from '@belle-heure/contracts';
import { bookVisit, confirmInstantly, setStatus, type DaySpan, type DemoVisit } from './bookings';
import type { Caller } from './caller';
import type { DemoSalon } from './salons';

export const DAYS_OF_HISTORY = 45;

const PAST: DaySpan = [2 - DAYS_OF_HISTORY, -1];
const AHEAD: DaySpan = [1, 12];
const MISHAPS: Record<number, BookingStatus> = { 7: 'no_show', 11: 'cancelled', 19: 'cancelled' };

export interface Clientele {
  demoClient: Caller;
  others: Caller[];
}

/** The demo client is a regular of the first salons in Lyon; the others come by chance. */
function visitors(salon: DemoSalon, { demoClient, others }: Clientele, count: number): Caller[] {
  const shuffled = salon.dice.shuffle(others);
  const crowd = Array.from({ length: count }, (_, rank) => shuffled[rank % shuffled.length]);
  const regular = salon.city === 'Lyon' && salon.type !== 'barbier' ? [demoClient] : [];
  return [...regular, ...crowd.filter((client) => client !== undefined)];
}

/** To be run with the clock set back. They are confirmed at once, so that none expires. */
export async function bookPastVisits(
  salon: DemoSalon,
  clientele: Clientele,
  now: Date,
): Promise<DemoVisit[]> {
  await confirmInstantly(salon, true);
  const visits: DemoVisit[] = [];
  const count = salon.isShowcase ? 24 : 2 + salon.dice.roll(4);
  for (const client of visitors(salon, clientele, count)) {
    visits.push(...(await bookVisit(salon, client, PAST, now)));
  }
  return visits;
}

/** Returns the visits that took place. */
export async function closePastVisits(salon: DemoSalon, visits: DemoVisit[]): Promise<DemoVisit[]> {
  for (const [rank, visit] of visits.entries()) {
    await setStatus(salon, visit, MISHAPS[rank] ?? 'completed');
  }
  return visits.filter((_, rank) => !(rank in MISHAPS));
}

export async function bookComingVisits(
  salon: DemoSalon,
  clientele: Clientele,
  now: Date,
): Promise<void> {
  await confirmInstantly(salon, !salon.isShowcase && salon.dice.roll(4) === 0);
  const clients = visitors(salon, clientele, salon.isShowcase ? 14 : 1);
  for (const [rank, client] of clients.entries()) {
    for (const visit of await bookVisit(salon, client, AHEAD, now)) {
      const awaitsAnswer = salon.isShowcase && rank % 4 === 0;
      if (!awaitsAnswer) await setStatus(salon, visit, 'confirmed');
    }
  }
}
