import { DEFAULT_DYNAMIC_PRICING } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';

/** A `catalogue.service.changed`, which is a tombstone if it has no title. */
export function event(title, id = randomUUID(), version = 1) {
  const state = {
    title,
    providerId: id,
    priceCents: 1,
    durationMinutes: 5,
    location: null,
    status: 'published',
    dynamicPricing: DEFAULT_DYNAMIC_PRICING,
    updatedAt: '2027-03-01T07:00:00.000Z',
    category: null,
    staffIds: null,
    cleanUpMinutes: 0,
    waiting: null,
    atHome: null,
  };
  return { id, version, state: title === null ? null : state };
}
