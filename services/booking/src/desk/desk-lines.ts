import { MAX_DESK_DURATION_MINUTES } from '@belle-heure/contracts';
import { formatDuration } from '@belle-heure/locale';
import { invalidFields } from '@belle-heure/service-kit';
import { In } from 'typeorm';
import { durationOf } from '../availability/layout';
import { lineOf } from '../availability/visit';
import type { Booking, BookingLine } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { serviceNotFound } from '../refusals';
import { ServiceReplica } from '../replicas/replica.entities';

/** Any of the establishment's services. One that is among `kept` stays as it was booked. */
export async function chooseLines(
  { manager, salon }: LockedAgenda,
  serviceIds: string[],
  kept: BookingLine[] = [],
): Promise<Pick<Booking, 'lines' | 'location'>> {
  const replicas = await manager.findBy(ServiceReplica, { id: In(serviceIds) });
  const menu = new Map(
    replicas.flatMap(({ id, state }) => (state?.providerId === salon.id ? [[id, state]] : [])),
  );
  const lines = serviceIds.map((id) => {
    const service = menu.get(id);
    const line = kept.find(({ serviceId }) => serviceId === id) ?? (service && lineOf(id, service));
    if (!line) throw serviceNotFound();
    return line;
  });
  return { lines, location: serviceIds.map((id) => menu.get(id)?.location).find(Boolean) ?? null };
}

export function priceOf(lines: BookingLine[]): number {
  return lines.reduce((total, { priceCents }) => total + priceCents, 0);
}

/**
 * Shares a price set by hand among the lines, in proportion and to the cent. It becomes their list
 * price too, so that it survives a move by the client.
 */
export function repriced(lines: BookingLine[], totalCents: number | undefined): BookingLine[] {
  const former = priceOf(lines);
  if (totalCents === undefined || totalCents === former) return lines;
  const dueAfter = (count: number): number =>
    Math.round(
      totalCents * (former ? priceOf(lines.slice(0, count)) / former : count / lines.length),
    );
  return lines.map((line, index) => {
    const priceCents = dueAfter(index + 1) - dueAfter(index);
    return { ...line, priceCents, listPriceCents: priceCents, agreed: true };
  });
}

export function minutesOf(lines: BookingLine[]): number {
  const minutes = durationOf({ lines });
  if (minutes <= MAX_DESK_DURATION_MINUTES) return minutes;
  const longest = formatDuration(MAX_DESK_DURATION_MINUTES);
  throw invalidFields({ serviceIds: [`Un rendez-vous ne peut pas dépasser ${longest}.`] });
}
