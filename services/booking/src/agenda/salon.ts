import type { HomeVisitSettings, Policy, QuietPeriod, WeeklyHours } from '@belle-heure/contracts';
import { lookUp } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { establishmentNotReady } from '../refusals';
import type { EstablishmentState } from '../replicas/replica.entities';

export interface SalonStaff {
  id: string;
  name: string;
  active: boolean;
  /** Their own, or else the establishment's. */
  hours: WeeklyHours;
}

/** All that the booking rules need to know of one establishment. */
export interface Salon extends EstablishmentState {
  id: string;
  policy: Policy;
  homeVisits: HomeVisitSettings | null;
  quietPeriods: QuietPeriod[];
  staff: SalonStaff[];
}

/** A column holding the `Salon` of the agenda `a` and the replica `e`, to load it in one query. */
export const SALON_COLUMN = `
  e.state || jsonb_build_object('id', a.id, 'policy', a.policy,
    'homeVisits', a.home_visits, 'quietPeriods', a.quiet_periods,
    'staff', (
    SELECT jsonb_agg(
      jsonb_build_object(
        'id', s.id, 'name', s.name, 'active', s.active, 'hours', coalesce(s.hours, a.hours))
      ORDER BY s.position)
    FROM booking.staff s WHERE s.provider_id = a.id
  )) AS salon`;

export const SALON_TABLES = `
  booking.agenda a JOIN booking.establishment_replica e ON e.id = a.id AND e.state IS NOT NULL`;

export async function findSalons(manager: EntityManager, ids: string[]): Promise<Salon[]> {
  const rows = await manager.query<{ salon: Salon }[]>(
    `SELECT ${SALON_COLUMN} FROM ${SALON_TABLES} WHERE a.id = ANY ($1)`,
    [ids],
  );
  return rows.map(({ salon }) => salon);
}

/** For the caller's own establishment, or one that has a booking: only a brand new one is unknown. */
export async function loadSalon(manager: EntityManager, id: string): Promise<Salon> {
  const sql = `SELECT ${SALON_COLUMN} FROM ${SALON_TABLES} WHERE a.id = $1`;
  const [row] = await lookUp<{ salon: Salon }>(manager, sql, [id]);
  if (!row) throw establishmentNotReady();
  return row.salon;
}
