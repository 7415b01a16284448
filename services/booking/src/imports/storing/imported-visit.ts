import {
  DEFAULT_DURATION_MINUTES,
  MAX_DESK_DURATION_MINUTES,
  type ImportedAppointment,
} from '@belle-heure/contracts';
import { durationOf } from '../../availability/layout';
import { MINUTE_MS } from '../../availability/ranges';
import type { Booking, BookingLine } from '../../bookings/booking.entity';
import { priceOf, repriced } from '../../desk/desk-lines';
import { digestOf } from '../digests';
import type { MenuItem } from '../menu';
import { foldName } from '../survey';

type Named = ImportedAppointment['services'][number];

export interface ImportedVisit extends Pick<
  Booking,
  'startsAt' | 'endsAt' | 'lines' | 'totalCents' | 'location' | 'homeVisit'
> {
  /** Those of its services that are on the menu. */
  services: MenuItem[];
}

const UNNAMED: Named = { title: 'Rendez-vous', durationMinutes: null, priceCents: null };

/** The menu by folded title, with the titles that the salon has matched by hand. */
export function indexMenu(menu: MenuItem[], chosen: [string, string][]): Map<string, MenuItem[]> {
  const index = new Map<string, MenuItem[]>();
  for (const service of menu) {
    const key = foldName(service.title);
    index.set(key, [...(index.get(key) ?? []), service]);
  }
  for (const [key, id] of chosen)
    index.set(
      key,
      menu.filter((service) => service.id === id),
    );
  return index;
}

function closest(namesakes: MenuItem[], named: Named): MenuItem | undefined {
  const score = ({ durationMinutes, priceCents, status }: MenuItem): number =>
    (durationMinutes === named.durationMinutes ? 2 : 0) +
    (priceCents === named.priceCents ? 2 : 0) +
    (status === 'published' ? 1 : 0);
  return namesakes.toSorted((a, b) => score(b) - score(a))[0];
}

/** The file's figures win. A service that is not on the menu gets an id that leads nowhere. */
function lineOf(named: Named, service: MenuItem | undefined): BookingLine {
  const durationMinutes =
    named.durationMinutes ?? service?.durationMinutes ?? DEFAULT_DURATION_MINUTES;
  const priceCents = named.priceCents ?? service?.priceCents ?? 0;
  return {
    serviceId: service?.id ?? digestOf('off the menu', foldName(named.title)),
    title: service?.title ?? named.title,
    durationMinutes,
    cleanUpMinutes: service?.cleanUpMinutes ?? 0,
    // With another length, nothing says when the stylist is free.
    waiting: durationMinutes === service?.durationMinutes ? service.waiting : null,
    listPriceCents: priceCents,
    priceCents,
    ...(priceCents !== service?.priceCents && { agreed: true }),
  };
}

export function visitOf(row: ImportedAppointment, menu: Map<string, MenuItem[]>): ImportedVisit {
  const fee = row.homeVisit?.feeCents ?? 0;
  const price = row.priceCents === null ? undefined : Math.max(0, row.priceCents - fee);
  const [first = UNNAMED, ...others] = row.services;
  const alone = {
    title: first.title,
    durationMinutes: first.durationMinutes ?? row.durationMinutes,
    priceCents: price ?? first.priceCents,
  };
  const named = others.length === 0 ? [alone] : row.services;
  const matched = named.map((one) => closest(menu.get(foldName(one.title)) ?? [], one));
  const lines = repriced(
    named.map((one, index) => lineOf(one, matched[index])),
    price,
  );
  const minutes = row.durationMinutes ?? Math.min(durationOf({ lines }), MAX_DESK_DURATION_MINUTES);
  const services = matched.filter((service) => service !== undefined);
  const startsAt = new Date(row.startsAt);
  return {
    startsAt,
    endsAt: new Date(startsAt.getTime() + minutes * MINUTE_MS),
    lines,
    totalCents: priceOf(lines) + fee,
    location: row.homeVisit ? null : (services.find(({ location }) => location)?.location ?? null),
    homeVisit: row.homeVisit && { ...row.homeVisit, position: null },
    services,
  };
}
