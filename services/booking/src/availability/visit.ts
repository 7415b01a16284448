import type { HomeVisit } from '@belle-heure/contracts';
import { lookUp } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { SALON_COLUMN, SALON_TABLES, type Salon } from '../agenda/salon';
import type { BookingLine } from '../bookings/booking.entity';
import { travelOf } from '../home-visits/home-addresses';
import { lowestPriceColumn, referencePeriodStart } from '../pricing/price-history';
import type { Priced } from '../pricing/prices';
import { mixedEstablishments, mixedPlaces, serviceNotFound } from '../refusals';
import type { ServiceState } from '../replicas/replica.entities';
import type { Work } from './layout';

export interface VisitLine extends Omit<BookingLine, 'priceCents'>, Priced {
  /** Who performs it; anyone when missing. */
  staffIds?: string[] | null;
}

/** Services that one staff member performs one after the other. */
export interface Visit extends Work {
  salon: Salon;
  lines: VisitLine[];
  homeVisit: Pick<HomeVisit, 'travelMinutes' | 'feeCents'> | null;
  /** When the visit is an existing booking that is being moved. */
  bookingId?: string;
}

export interface NewVisit extends Visit {
  location: string | null;
  needsAddress: boolean;
}

export interface MenuEntry {
  id: string;
  service: ServiceState;
  lowestPriceCents: number | null;
  salon: Salon;
}

/** A service as a booking keeps it, at its list price. */
export function lineOf(serviceId: string, service: ServiceState): BookingLine {
  const { title, durationMinutes, cleanUpMinutes, waiting, priceCents } = service;
  const timing = { durationMinutes, cleanUpMinutes, waiting };
  return { serviceId, title, ...timing, listPriceCents: priceCents, priceCents };
}

export function isAtHome({ atHome, category }: ServiceState): boolean {
  return atHome ?? category === 'domicile';
}

/** The active staff members who perform every service of a visit. */
export function performersOf({ salon, lines }: Visit): Salon['staff'] {
  return salon.staff.filter(
    ({ id, active }) => active && lines.every(({ staffIds }) => staffIds?.includes(id) ?? true),
  );
}

/** Those of some services that still exist, whatever their status. */
export function findMenu(
  manager: EntityManager,
  serviceIds: string[],
  now: Date,
): Promise<MenuEntry[]> {
  return lookUp(
    manager,
    `SELECT r.id, r.state AS service, ${lowestPriceColumn('$2')}, ${SALON_COLUMN}
     FROM ${SALON_TABLES} JOIN booking.service_replica r ON a.id = (r.state ->> 'providerId')::uuid
     WHERE r.id = ANY ($1)`,
    [serviceIds, referencePeriodStart(now)],
  );
}

export function isBookable({ service, salon }: MenuEntry): boolean {
  return service.status === 'published' && salon.listed;
}

/** A visit that can be booked online: published services of one listed establishment. */
export async function loadVisit(
  manager: EntityManager,
  serviceIds: string[],
  now: Date,
): Promise<NewVisit> {
  return visitFromMenu(await findMenu(manager, serviceIds, now), serviceIds);
}

/** `loadVisit`, from a menu that is already loaded. */
export function visitFromMenu(menu: MenuEntry[], serviceIds: string[]): NewVisit {
  const wanted = serviceIds.map((id) => {
    const entry = menu.find((candidate) => candidate.id === id);
    if (!entry || !isBookable(entry)) throw serviceNotFound();
    return entry;
  });
  const salon = wanted[0]?.salon;
  if (!salon || wanted.some((entry) => entry.salon.id !== salon.id)) throw mixedEstablishments();
  return visitOf(salon, wanted);
}

export function visitOf(salon: Salon, wanted: MenuEntry[]): NewVisit {
  const services = wanted.map(({ service }) => service);
  const atHome = services.filter(isAtHome);
  // The category alone is only a presumption, until the establishment sets up its home visits.
  const needsAddress = atHome.some((service) => service.atHome ?? salon.homeVisits !== null);
  if (needsAddress && atHome.length < services.length) throw mixedPlaces();
  return {
    salon,
    location: services.find(({ location }) => location)?.location ?? null,
    homeVisit: atHome.length > 0 ? travelOf(salon) : null,
    needsAddress,
    lines: wanted.map(({ id, service, lowestPriceCents }) => ({
      ...lineOf(id, service),
      staffIds: service.staffIds,
      dynamicPricing: service.dynamicPricing,
      lowestPriceCents,
    })),
  };
}
