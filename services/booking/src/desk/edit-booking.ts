import type { DeskEdit, HomeVisit, Position } from '@belle-heure/contracts';
import { isDeepStrictEqual } from 'node:util';
import type { Salon } from '../agenda/salon';
import { MINUTE_MS } from '../availability/ranges';
import { expiryOf, holdsTime } from '../bookings/booking-status';
import type { Booking } from '../bookings/booking.entity';
import type { Author, LockedAgenda } from '../bookings/locked-agenda';
import { depositMovedToPast } from '../deposits/deposit-refusals';
import { homeVisitOf } from '../home-visits/home-addresses';
import { staffNotFound } from '../refusals';
import { admit, claimOf } from './admit';
import { chooseLines, minutesOf, priceOf, repriced } from './desk-lines';
import { startWithinReach } from './desk-times';

const EDITABLE = [
  'startsAt',
  'endsAt',
  'staffId',
  'lines',
  'totalCents',
  'location',
  'homeVisit',
  'teamNotes',
] as const;
type Edited = Pick<Booking, (typeof EDITABLE)[number]>;

const servicesOf = ({ lines }: Edited): string[] => lines.map(({ serviceId }) => serviceId);

/** A visit that was already at home keeps the travel time and fee that it was booked with. */
function placeAfter(
  salon: Salon,
  former: HomeVisit | null,
  { homeVisit }: DeskEdit,
  position: Position | null,
): HomeVisit | null {
  if (homeVisit === undefined) return former;
  if (homeVisit === null) return null;
  const fresh = homeVisitOf(salon, homeVisit, position);
  if (!former) return fresh;
  const { address, accessNotes } = fresh;
  const sameAddress = isDeepStrictEqual(former.address, address);
  return { ...former, address, accessNotes, position: sameAddress ? former.position : position };
}

async function applyEdit(
  agenda: LockedAgenda,
  booking: Booking,
  edit: DeskEdit,
  position: Position | null,
): Promise<Edited> {
  const { staffId = booking.staffId, teamNotes = booking.teamNotes, serviceIds } = edit;
  if (!agenda.salon.staff.some(({ id }) => id === staffId)) throw staffNotFound();
  const otherServices = serviceIds && !isDeepStrictEqual(serviceIds, servicesOf(booking));
  const chosen = otherServices ? await chooseLines(agenda, serviceIds, booking.lines) : booking;
  const lines = repriced(chosen.lines, edit.priceCents);
  const homeVisit = placeAfter(agenda.salon, booking.homeVisit, edit, position);
  const start = edit.startsAt ? startWithinReach(edit.startsAt, agenda.now) : +booking.startsAt;
  const formerMinutes = (+booking.endsAt - +booking.startsAt) / MINUTE_MS;
  const minutes = edit.durationMinutes ?? (otherServices ? minutesOf(lines) : formerMinutes);
  return {
    startsAt: new Date(start),
    endsAt: new Date(start + minutes * MINUTE_MS),
    staffId,
    lines,
    totalCents: priceOf(lines) + (homeVisit?.feeCents ?? 0),
    location: homeVisit ? null : chosen.location,
    homeVisit,
    teamNotes,
  };
}

/** What was accepted once is not questioned again: only time that is newly taken is checked. */
function takesNewTime(before: Booking, after: Booking): boolean {
  const [old, next] = [claimOf(before), claimOf(after)];
  const alreadyHeld = next.needs.every((need) =>
    old.needs.some(
      ({ start, end, travelMinutes }) =>
        start <= need.start && need.end <= end && need.travelMinutes <= travelMinutes,
    ),
  );
  return holdsTime(after.status) && (old.staffId !== next.staffId || !alreadyHeld);
}

/** What a client's mail says. Neither the length nor the team's notes are part of it. */
function factsOf(booking: Edited): unknown[] {
  const { startsAt, staffId, totalCents, homeVisit } = booking;
  return [startsAt, staffId, servicesOf(booking), totalCents, homeVisit?.address];
}

/** An edit that changes nothing makes no version. `position` is that of the edit's address. */
export async function editBooking(
  agenda: LockedAgenda,
  booking: Booking,
  edit: DeskEdit & { position: Position | null },
  author: Author,
): Promise<void> {
  const { salon, now } = agenda;
  const edited = await applyEdit(agenda, booking, edit, edit.position);
  if (EDITABLE.every((field) => isDeepStrictEqual(edited[field], booking[field]))) return;

  const next = { ...booking, ...edited };
  // The visit could then be marked absent or completed, though its client never had a chance to come.
  const skipsVisit = booking.startsAt > now && next.startsAt <= now;
  if (skipsVisit && booking.deposit?.outcome === 'held') throw depositMovedToPast();
  const checked = takesNewTime(booking, next);
  const terms = { override: edit.override, withinHours: true };
  const overridden = checked && (await admit(agenda, [claimOf(next)], terms)).size > 0;
  const otherStart = +next.startsAt !== +booking.startsAt;
  const changes = {
    ...edited,
    forced: checked ? overridden : booking.forced,
    expiresAt: otherStart ? expiryOf(next, salon.policy, now) : booking.expiresAt,
  };
  const ahead = holdsTime(booking.status) && next.startsAt > now;
  const quiet = !ahead || isDeepStrictEqual(factsOf(booking), factsOf(next));
  const change = otherStart || next.staffId !== booking.staffId ? 'moved' : 'edited';
  await agenda.change(booking, changes, change, author, { quiet, overridden });
}
