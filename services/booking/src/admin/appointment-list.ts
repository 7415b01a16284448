import {
  ADMIN_TIME_ZONE,
  BOOKING_STATUS_LABELS,
  type AdminAppointment,
  type AppointmentFilters,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import {
  csvEuros,
  csvInstant,
  whereFoundWithEstablishment,
  whereOnDays,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import type { DataSource } from 'typeorm';
import { Booking } from '../bookings/booking.entity';

const SORTS = { createdAt: 'b.created_at', startsAt: 'b.starts_at' };

type Instants = 'startsAt' | 'endsAt' | 'createdAt';
type Row = Omit<AdminAppointment, Instants> & Record<Instants, Date>;

/** Notes, addresses and door codes are between the client and the establishment: none is read. */
async function describe(dataSource: DataSource, ids: string[]): Promise<AdminAppointment[]> {
  const rows = await dataSource.query<Row[]>(
    `SELECT b.id, b.status, b.source, b.starts_at AS "startsAt", b.ends_at AS "endsAt",
       coalesce(e.state ->> 'timeZone', $2) AS "timeZone", b.created_at AS "createdAt",
       b.total_cents AS "totalCents", jsonb_path_query_array(b.lines, '$[*].title') AS services,
       concat_ws(' ', b.first_name, b.last_name) AS "clientName", b.phone AS "clientPhone",
       b.account_id IS NOT NULL OR b.email IS NOT NULL AS "clientHasEmail",
       jsonb_build_object('id', b.provider_id, 'name', coalesce(e.state ->> 'name', '')) AS provider,
       s.name AS "staffName",
       (SELECT coalesce(sum(points), 0)::int FROM booking.loyalty_transaction
        WHERE booking_id = b.id) AS "loyaltyPoints"
     FROM booking.booking b
     JOIN booking.staff s ON s.id = b.staff_id
     LEFT JOIN booking.establishment_replica e ON e.id = b.provider_id
     WHERE b.id = ANY ($1)`,
    [ids, ADMIN_TIME_ZONE],
  );
  return rows.map((row) => ({
    ...row,
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    createdAt: row.createdAt.toISOString(),
  }));
}

export async function appointmentList(
  dataSource: DataSource,
  filters: AppointmentFilters,
): Promise<AdminList<AdminAppointment>> {
  const { search, status, from, to, sort, direction } = filters;
  const rows = dataSource.createQueryBuilder(Booking, 'b');
  if (status) rows.andWhere({ status });
  whereOnDays(rows, 'b.starts_at', filters);
  await whereFoundWithEstablishment(rows, 'booking.establishment_replica', search);
  // The planner would look for old days by walking back through every later booking. No index
  // serves this sum, so it reads those days and sorts them.
  const orderBy = from && to && sort === 'createdAt' ? `b.created_at + interval '0'` : SORTS[sort];
  return { rows, orderBy, direction, describe: (ids) => describe(dataSource, ids) };
}

export const APPOINTMENT_COLUMNS: CsvColumns<AdminAppointment> = {
  'Date (heure locale)': ({ startsAt, timeZone }) => csvInstant(startsAt, timeZone),
  Client: ({ clientName }) => clientName,
  Téléphone: ({ clientPhone }) => clientPhone && formatPhone(clientPhone),
  Établissement: ({ provider }) => provider.name,
  Avec: ({ staffName }) => staffName,
  Services: ({ services }) => services.join(', '),
  'Montant (€)': ({ totalCents }) => csvEuros(totalCents),
  Statut: ({ status }) => BOOKING_STATUS_LABELS[status],
  'Réservé le': ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
  Identifiant: ({ id }) => id,
};
