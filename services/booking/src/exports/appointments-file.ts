import { BOOKING_STATUS_LABELS, IMPORT_FIELDS } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { csvDay, csvEuros, csvInstant, csvList, csvStream } from '@belle-heure/service-kit';
import { DateTime } from 'luxon';
import type { Readable } from 'node:stream';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import type { Booking } from '../bookings/booking.entity';
import { notUnpaid } from '../deposits/unpaid-bookings';
import { instantsAt } from '../imports/reading/values/instants';
import { inBatches } from './in-batches';
import { PERSON_COLUMNS, type PersonRow } from './person-columns';

type AppointmentRow = PersonRow & { staffName: string } & Omit<Booking, keyof PersonRow>;

const CANCELLATION_LABELS = {
  client: 'Annulé par le client',
  professional: 'Annulé',
  system: 'Expiré',
};

/** The person is the one of the client file, who comes, rather than whoever booked for them. */
const fromRecord = (column: string): string =>
  `CASE WHEN c.id IS NULL THEN b.${column} ELSE c.${column} END`;

const ORDER = 'ORDER BY b.starts_at, b.created_at, b.id';
const SELECT = `
  SELECT b.id, b.starts_at AS "startsAt", b.ends_at AS "endsAt", b.lines, s.name AS "staffName",
    b.total_cents AS "totalCents", b.status, b.cancelled_by AS "cancelledBy", b.notes,
    b.team_notes AS "teamNotes", b.home_visit AS "homeVisit", b.created_at AS "createdAt",
    b.client_id AS "clientId", ${fromRecord('first_name')} AS "firstName",
    ${fromRecord('last_name')} AS "lastName", ${fromRecord('phone')} AS phone,
    ${fromRecord('email')} AS email
  FROM booking.booking b JOIN booking.staff s ON s.id = b.staff_id
    LEFT JOIN booking.client c ON c.id = b.client_id
  WHERE b.id = ANY ($1) ${ORDER}`;

/** A time of the hour that autumn repeats comes with its offset. */
function timeCell(startsAt: Date, zone: string): string {
  const { date, time } = wallTimeIn(startsAt, zone);
  if (instantsAt(date, time, zone).length < 2) return time;
  return `${csvDay(date)} ${DateTime.fromJSDate(startsAt, { zone }).toFormat('HH:mmZZ')}`;
}

export async function appointmentsFile(
  manager: EntityManager,
  { id, timeZone }: Salon,
  year?: number,
): Promise<Readable> {
  const found = await manager.query<{ id: string }[]>(
    `SELECT b.id FROM booking.booking b WHERE b.provider_id = $1 AND ${notUnpaid('b.deposit')}
       AND ($2::int IS NULL OR extract(year FROM b.starts_at AT TIME ZONE $3) = $2) ${ORDER}`,
    [id, year ?? null, timeZone],
  );
  const labels = IMPORT_FIELDS.appointments;
  return csvStream<AppointmentRow>(
    {
      [labels.date]: ({ startsAt }) => csvDay(wallTimeIn(startsAt, timeZone).date),
      [labels.time]: ({ startsAt }) => timeCell(startsAt, timeZone),
      [`${labels.duration} (min)`]: ({ startsAt, endsAt }) => (+endsAt - +startsAt) / 60_000,
      ...PERSON_COLUMNS,
      [labels.service]: ({ lines }) => csvList(lines.map(({ title }) => title)),
      [labels.staff]: ({ staffName }) => staffName,
      [labels.price]: ({ totalCents }) => csvEuros(totalCents),
      [labels.status]: ({ status, cancelledBy }) =>
        status === 'cancelled' && cancelledBy
          ? CANCELLATION_LABELS[cancelledBy]
          : BOOKING_STATUS_LABELS[status],
      [labels.notes]: ({ teamNotes }) => teamNotes,
      [labels.clientNotes]: ({ notes }) => notes,
      [labels.serviceDurations]: ({ lines }) => csvList(lines.map((line) => line.durationMinutes)),
      [labels.servicePrices]: ({ lines }) =>
        csvList(lines.map((line) => csvEuros(line.priceCents))),
      [labels.atHome]: ({ homeVisit }) => homeVisit !== null,
      [labels.address]: ({ homeVisit }) => homeVisit?.address.street,
      [labels.postcode]: ({ homeVisit }) => homeVisit?.address.postcode,
      [labels.city]: ({ homeVisit }) => homeVisit?.address.city,
      [labels.accessNotes]: ({ homeVisit }) => homeVisit?.accessNotes,
      [labels.travelFee]: ({ homeVisit }) => homeVisit && csvEuros(homeVisit.feeCents),
      [`${labels.travelTime} (min)`]: ({ homeVisit }) => homeVisit?.travelMinutes,
      [labels.createdAt]: ({ createdAt }) => csvInstant(createdAt, timeZone),
      [labels.clientReference]: ({ clientId }) => clientId,
      [labels.reference]: (booking) => booking.id,
    },
    inBatches(manager, found, SELECT),
  );
}
