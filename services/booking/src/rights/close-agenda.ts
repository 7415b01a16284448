import { In, IsNull, MoreThan, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import type { AgendaWriter } from '../bookings/agenda-writer';
import { OPEN_STATUSES } from '../bookings/booking-status';
import { Booking } from '../bookings/booking.entity';
import { changeStatus } from '../bookings/change-status';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { tellOnce } from '../desk/series-news';
import { Staff } from '../staff/staff.entity';
import { NOBODY } from './anonymise-bookings';

const FORMER_STAFF = { name: 'Ancien membre de l’équipe', hours: null, active: false };

/** What only the establishment had a use for. Notes, ties and loyalty cards go with the records. */
const ITS_OWN_ROWS = [
  'booking.client WHERE provider_id = $1',
  'booking.import_run WHERE provider_id = $1',
  'booking.imported_service WHERE provider_id = $1',
  'booking.loyalty_programme WHERE id = $1',
  'booking.hours_exception WHERE provider_id = $1',
  'booking.waiting_request WHERE provider_id = $1',
  'booking.waiting_line WHERE id = $1',
  'booking.stranded_mark WHERE provider_id = $1',
  'booking.desk_request WHERE provider_id = $1',
  'booking.outside_calendar WHERE provider_id = $1',
  'booking.calendar_feed WHERE staff_id IN (SELECT id FROM booking.staff WHERE provider_id = $1)',
  `booking.busy_range WHERE booking_id IS NULL
     AND staff_id IN (SELECT id FROM booking.staff WHERE provider_id = $1)`,
];

const coming = (providerId: string, now: Date): FindOptionsWhere<Booking> => ({
  providerId,
  status: In(OPEN_STATUSES),
  startsAt: MoreThan(now),
});

async function cancelComing(agenda: LockedAgenda): Promise<void> {
  const { manager, salon, now } = agenda;
  const bookings = await manager.find(Booking, {
    where: coming(salon.id, now),
    order: { startsAt: 'ASC' },
  });
  const author = { party: 'professional', accountId: null } as const;
  const seriesOf = ({ id, seriesId }: Booking): string => seriesId ?? id;
  for (const key of new Set(bookings.map(seriesOf))) {
    const series = bookings.filter((booking) => seriesOf(booking) === key);
    const manner = tellOnce(series, now);
    for (const booking of series)
      await changeStatus(agenda, booking, 'cancelled', author, manner(booking));
  }
}

/**
 * Closes a locked agenda for good: coming bookings are cancelled, and the establishment's files
 * erased. A client with an account keeps their own bookings. Safe to repeat.
 */
export async function closeAgenda(
  manager: EntityManager,
  writer: AgendaWriter,
  providerId: string,
  now: Date,
): Promise<void> {
  // Catalogue will say the same, but may be down.
  await manager.query(
    `UPDATE booking.establishment_replica SET state = state || '{"listed": false, "closed": true}'
     WHERE id = $1`,
    [providerId],
  );
  if (await manager.existsBy(Booking, coming(providerId, now))) {
    await cancelComing(await writer.open(manager, providerId));
  }

  // Not announced one by one, which would take a history's length: each replica erases its own.
  const { clientId, teamNotes, reminderDueAt, invitationDueAt } = NOBODY;
  const withoutSalon = { clientId, teamNotes, reminderDueAt, invitationDueAt, location: null };
  await manager.update(Booking, { providerId }, withoutSalon);
  await manager.update(Booking, { providerId, accountId: IsNull() }, { ...NOBODY, searchText: '' });
  for (const rows of ITS_OWN_ROWS) await manager.query(`DELETE FROM ${rows}`, [providerId]);
  await manager.update(Staff, { providerId }, FORMER_STAFF);
  await manager.update(Agenda, { id: providerId }, { homeVisits: null });
}
