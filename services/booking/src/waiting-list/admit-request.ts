import { IsNull } from 'typeorm';
import { listAvailability } from '../availability/availability';
import { performersOf, type Visit } from '../availability/visit';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { onlineBookingUnavailable } from '../clients/client-refusals';
import { staffNotEligible } from '../refusals';
import { freeStarts, loadDay } from './agenda-reading';
import { isRefused } from './eligibility';
import { findFulfilments } from './fulfilments';
import { isInPart, offerEnd } from './offer-rules';
import type { Waiter } from './waiting-line';
import {
  alreadyBooked,
  listFull,
  nothingToWaitFor,
  slotAvailable,
  tooManyRequests,
} from './waiting-refusals';
import { WaitingRequestRow } from './waiting.entities';

/** For one account or phone number at one establishment, and for one account everywhere. */
export const MAX_REQUESTS_HERE = 5;
export const MAX_REQUESTS = 20;
/** For one establishment. */
export const MAX_LINE_A_DAY = 50;
export const MAX_LINE = 500;

async function requireFullButOpen(
  agenda: LockedAgenda,
  { day: date, dayPart, staffId }: Waiter,
  visit: Visit,
): Promise<void> {
  const { manager, salon, now } = agenda;
  const fits = (start: number): boolean => isInPart(start, dayPart, salon.timeZone);
  const window = { from: date, to: date, staffId: staffId ?? undefined };
  const { days } = await listAvailability(manager, visit, window, now);
  if (staffId && !performersOf(visit).some(({ id }) => id === staffId)) throw staffNotEligible();
  const free = days.flatMap(({ slots }) => slots).filter((slot) => fits(Date.parse(slot.startsAt)));
  if (free.length > 0) throw slotAvailable(free);

  const emptied = { ...(await loadDay(agenda, visit, date)), busy: [] };
  const possible = freeStarts(emptied, visit, staffId, offerEnd(now));
  if (!possible.some(({ start }) => fits(start))) throw nothingToWaitFor();
}

async function requireRoom(
  { manager }: LockedAgenda,
  line: Waiter[],
  { accountId, phone, day }: Waiter,
): Promise<void> {
  const theirs = line.filter((other) => other.accountId === accountId || other.phone === phone);
  const everywhere = await manager.countBy(WaitingRequestRow, { accountId, ending: IsNull() });
  if (theirs.length >= MAX_REQUESTS_HERE || everywhere >= MAX_REQUESTS) throw tooManyRequests();
  const thatDay = line.filter((other) => other.day === day);
  if (thatDay.length >= MAX_LINE_A_DAY || line.length >= MAX_LINE) throw listFull();
}

/** Refuses a request that could not, or need not, wait behind those of `line`. */
export async function admitRequest(
  agenda: LockedAgenda,
  line: Waiter[],
  waiter: Waiter,
  visit: Visit,
): Promise<void> {
  if (await isRefused(agenda, waiter)) throw onlineBookingUnavailable();
  if ((await findFulfilments(agenda, [waiter])).size > 0) throw alreadyBooked();
  await requireFullButOpen(agenda, waiter, visit);
  await requireRoom(agenda, line, waiter);
}
