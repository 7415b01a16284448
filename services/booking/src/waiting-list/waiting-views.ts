import type { EventData, ProWaitingRequest, WaitingRequest } from '@belle-heure/contracts';
import type { Salon } from '../agenda/salon';
import type { NewVisit } from '../availability/visit';
import type { OfferLinks } from './offer-links';
import { openOfferOf, type Waiter } from './waiting-line';
import type { OfferRow } from './waiting.entities';

type OfferFacts = Omit<EventData<'booking.offer.made'>, 'id' | 'client' | 'sealedToken'>;
type Wish = Omit<WaitingRequest, 'provider' | 'offer'>;

function providerOf({ id, name, address, phone }: Salon): WaitingRequest['provider'] {
  return { id, name, address, phone };
}

function timesOf({ startsAt, expiresAt }: OfferRow): Record<'startsAt' | 'expiresAt', string> {
  return { startsAt: startsAt.toISOString(), expiresAt: expiresAt.toISOString() };
}

/** One that has lapsed is over, whether or not it has been swept yet. */
function runningOffer(waiter: Waiter, now: Date): OfferRow | null {
  const offer = openOfferOf(waiter);
  return offer && offer.expiresAt > now ? offer : null;
}

function wishOf(waiter: Waiter, { staff, timeZone }: Salon): Wish {
  const member = staff.find(({ id }) => id === waiter.staffId);
  return {
    id: waiter.id,
    date: waiter.day,
    dayPart: waiter.dayPart,
    timeZone,
    services: waiter.services,
    staff: member ? { id: member.id, name: member.name } : null,
    atHome: waiter.homeVisit !== null,
    createdAt: waiter.createdAt.toISOString(),
  };
}

export function describeOffer(
  offer: OfferRow,
  waiter: Waiter,
  salon: Salon,
  visit: NewVisit | null,
): OfferFacts {
  const { staff, timeZone } = salon;
  const member = staff.length > 1 ? staff.find(({ id }) => id === offer.staffId) : undefined;
  return {
    ...timesOf(offer),
    timeZone,
    priceCents: offer.priceCents,
    services: waiter.services,
    staffName: member?.name ?? null,
    provider: providerOf(salon),
    location: visit?.location ?? null,
    atHome: Boolean(visit?.homeVisit),
  };
}

export function toWaitingRequest(
  waiter: Waiter,
  salon: Salon,
  links: OfferLinks,
  now: Date,
): WaitingRequest {
  const offer = runningOffer(waiter, now);
  return {
    ...wishOf(waiter, salon),
    provider: providerOf(salon),
    offer: offer && { ...timesOf(offer), token: links.tokenFor(offer.id) },
  };
}

export function toProWaitingRequest(
  waiter: Waiter,
  salon: Salon,
  clientId: string | null,
  now: Date,
): ProWaitingRequest {
  const { firstName, lastName, phone, ending, offers } = waiter;
  const offer = runningOffer(waiter, now);
  const inLine = offer ? 'offered' : 'waiting';
  return {
    ...wishOf(waiter, salon),
    state: ending === 'booked' ? 'booked' : inLine,
    client: { firstName, lastName, phone },
    clientId,
    offer: offer && timesOf(offer),
    offersMissed: offers.filter(({ state }) => state === 'declined' || state === 'lapsed').length,
  };
}
