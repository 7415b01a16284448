import type { AcceptedRow } from '@belle-heure/contracts';
import { rangesOfBooking } from '../../availability/busy-ranges';
import { BookingHistory } from '../../bookings/booking-history.entity';
import { Booking } from '../../bookings/booking.entity';
import { insertRows } from '../../bulk-writes';
import { loadMenu } from '../menu';
import { foldName } from '../survey';
import { personOf, type Person } from './candidates';
import { bookingOf, historyOf } from './imported-booking';
import { indexMenu, visitOf, type ImportedVisit } from './imported-visit';
import { findKnownBookings, findOwnIds, isSameVisit } from './known-bookings';
import { FILE_FULL, Records } from './records';
import type { Outcome, Storer, Storing } from './storer';
import { TakenTime, type Wish } from './taken-time';

type Row = AcceptedRow<'appointments'>;

interface Wanted extends Wish {
  row: Row;
  key: string;
  person: Person;
  visit: ImportedVisit;
}

/** Of the row and not of its booking, which may since have been moved, cancelled or deleted. */
function keyOf({ journal }: Storing, row: Row, { nameKey, phone }: Person): string {
  const titles = row.services.map(({ title }) => foldName(title));
  const staff = foldName(row.staffName ?? '');
  const facts = [
    Date.parse(row.startsAt),
    nameKey,
    phone,
    titles,
    staff,
    row.status === 'cancelled',
  ];
  return journal.keyOf('appointment', row.reference ?? facts);
}

/** Who may take it, in order of preference. */
function staffFor(storing: Storing, row: Row, { services }: ImportedVisit): string[] {
  const { staff } = storing.agenda.salon;
  const named = storing.staffIdOf(row.staffName) ?? storing.settings.unassignedTo;
  if (named && staff.some(({ id }) => id === named)) return [named];
  const active = staff.filter((member) => member.active).map(({ id }) => id);
  const able = active.filter((id) =>
    services.every(({ staffIds }) => staffIds?.includes(id) ?? true),
  );
  return able.length > 0 ? able : active;
}

async function findWanted(storing: Storing, rows: Row[]): Promise<(Wanted | null)[]> {
  const { agenda, journal, settings } = storing;
  const keyed = rows.map((row) => {
    const person = personOf(row, row.clientReference);
    return { row, person, key: keyOf(storing, row, person) };
  });
  await journal.load(keyed.map(({ key }) => key));
  const own = await findOwnIds(
    storing,
    rows.flatMap(({ reference }) => reference ?? []),
  );
  const menu = indexMenu(await loadMenu(agenda.manager, agenda.salon.id), settings.services);
  return keyed.map(({ row, person, key }) => {
    if (journal.find(key) || own.has(row.reference ?? '')) return null;
    const visit = visitOf(row, menu);
    const needs = row.status === 'cancelled' ? [] : rangesOfBooking(visit);
    return { row, person, key, visit, needs, staffIds: staffFor(storing, row, visit) };
  });
}

/**
 * Replicas need few of them: those that an account holds, and one for each service, which tells
 * catalogue that it has been booked. Any other is announced when it first changes.
 */
function mustAnnounce(booking: Booking, { services }: ImportedVisit, told: Set<string>): boolean {
  const before = told.size;
  for (const { id } of services) told.add(id);
  return booking.accountId !== null || told.size > before;
}

export const storeAppointments: Storer<'appointments'> = async (storing, rows) => {
  const { agenda, journal, run, announcer } = storing;
  const all = await findWanted(storing, rows);
  const wanted = all.filter((one) => one !== null);
  if (wanted.length === 0) return all.map(() => 'unchanged');
  const records = await Records.load(
    storing,
    wanted.map(({ person }) => person),
  );
  const taken = await TakenTime.load(agenda, wanted);
  const told = new Set(storing.settings.announcedServices);

  // Before any booking copies a contact, since a later row may complete it.
  const recordOf = new Map(wanted.map((one) => [one, records.findOrOpen(one.person)]));
  const known = await findKnownBookings(
    storing,
    [...recordOf].flatMap(([{ visit }, record]) =>
      record ? { clientId: record.client.id, startsAt: visit.startsAt } : [],
    ),
  );

  const bookings: Booking[] = [];
  const announced: Booking[] = [];
  const outcomes = all.map((one): Outcome => {
    if (!one || journal.find(one.key)) return 'unchanged';
    const { row, key, visit, needs, staffIds } = one;
    const record = recordOf.get(one);
    if (!record) return FILE_FULL;
    const { id: clientId } = record.client;
    const same = known
      .filter(({ cameCancelled }) => !cameCancelled || row.status === 'cancelled')
      .find((booking) => isSameVisit(booking, clientId, visit));
    // These marks name no record: they outlast its erasure, as the bookings do.
    if (same) {
      journal.add({ key, thing: 'link', targetId: same.id });
      return 'unchanged';
    }
    const free = staffIds.find((id) => taken.isFree(id, needs));
    const staffId = free ?? staffIds[0] ?? storing.settings.authorStaffId;
    const booking = bookingOf(storing, { row, visit, record, staffId, forced: !free });
    taken.take(booking, needs);
    bookings.push(booking);
    if (!free) run.counts.overlapping++;
    const announce = mustAnnounce(booking, visit, told);
    if (announce) announced.push(booking);
    const facts = announce ? { announced: true as const } : {};
    journal.add({ key, thing: 'appointment', targetId: booking.id, facts });
    return 'added';
  });

  storing.settings.announcedServices = [...told];
  await records.save();
  await insertRows(agenda.manager, Booking, bookings);
  await insertRows(
    agenda.manager,
    BookingHistory,
    bookings.map((one) => historyOf(storing, one)),
  );
  await taken.save();
  for (const booking of announced) {
    await announcer.changed(agenda, booking, historyOf(storing, booking), null, { quiet: true });
  }
  return outcomes;
};
