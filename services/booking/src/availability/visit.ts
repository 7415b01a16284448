import type { EntityManager } from 'typeorm';
import { SALON_COLUMN, SALON_TABLES, type Salon } from '../agenda/salon';
import { mixedEstablishments, serviceNotFound } from '../refusals';
import type { ServiceState } from '../replicas/replica.entities';
import type { Priced } from './prices';

export interface VisitService extends Priced {
  serviceId: string;
  title: string;
  durationMinutes: number;
}

/** Services that one staff member performs one after the other. */
export interface Visit {
  salon: Salon;
  services: VisitService[];
  /** When the visit is an existing booking that is being moved. */
  bookingId?: string;
}

export function durationOf({ services }: Visit): number {
  return services.reduce((total, { durationMinutes }) => total + durationMinutes, 0);
}

/** A visit that can be booked online: published services of one listed establishment. */
export async function loadVisit(
  manager: EntityManager,
  serviceIds: string[],
): Promise<Visit & { location: string | null }> {
  const rows = await manager.query<{ id: string; service: ServiceState; salon: Salon }[]>(
    `SELECT r.id, r.state AS service, ${SALON_COLUMN}
     FROM ${SALON_TABLES} JOIN booking.service_replica r ON a.id = (r.state ->> 'providerId')::uuid
     WHERE r.id = ANY ($1)`,
    [serviceIds],
  );
  const wanted = serviceIds.map((id) => {
    const row = rows.find((candidate) => candidate.id === id);
    if (row?.service.status !== 'published' || !row.salon.listed) throw serviceNotFound();
    return row;
  });
  const salon = wanted[0]?.salon;
  if (!salon || wanted.some((row) => row.salon.id !== salon.id)) throw mixedEstablishments();
  return {
    salon,
    location: wanted.find(({ service }) => service.location)?.service.location ?? null,
    services: wanted.map(({ id, service }) => ({
      serviceId: id,
      title: service.title,
      durationMinutes: service.durationMinutes,
      listPriceCents: service.priceCents,
      dynamicPricing: service.dynamicPricing,
    })),
  };
}
