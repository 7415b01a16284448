import { reviewRoutes } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';

const STARTS_AT = '2027-02-19T23:30:00Z';

/** What a booking's event carries for its mails, and catalogue does not read. */
export const FOR_MAILS = {
  location: null,
  notes: null,
  expiresAt: null,
  provider: {
    name: 'Salon d’essai',
    address: { street: null, postcode: '69002', city: 'Lyon' },
    phone: '+33199001234',
  },
  staffName: null,
  sealedLinkToken: 'unread',
  previous: null,
  silent: false,
  laterStarts: [],
};

/** Plays booking's part: it tells catalogue of visits, and of what becomes of them. */
export function visitsAt(catalogue) {
  async function book(salon, services, { status = 'completed', as, name } = {}) {
    const client = as ?? (await catalogue.tokens.user());
    const id = randomUUID();
    let latest = 0;
    const state = {
      ...FOR_MAILS,
      startsAt: STARTS_AT,
      endsAt: '2027-02-20T00:00:00Z',
      timeZone: 'Europe/Paris',
      totalCents: 2800,
      cancelledBy: null,
      providerId: salon.providerId,
      staffId: salon.staffId,
      client: {
        accountId: client.accountId,
        firstName: 'Camille',
        lastName: 'durand',
        phone: '+33199005678',
        email: null,
        ...name,
      },
      lines: services.map((service) => ({ ...service, serviceId: service.id })),
      lastChange: { change: 'created', by: 'client', at: STARTS_AT },
    };
    const tell = (changes, version = ++latest) =>
      catalogue.receive('booking.booking.changed', {
        id,
        version,
        state: changes && { ...state, ...changes },
      });
    if (status) await tell({ status });
    return { id, client, state, tell };
  }

  const request = ({ id, client }, fields) => ({
    as: client,
    body: { bookingId: id, stars: 5, ...fields },
  });

  return {
    book,
    review: (visit, fields) => catalogue.ok(reviewRoutes.createReview, request(visit, fields)),
    tryReview: (visit, fields) => catalogue.call(reviewRoutes.createReview, request(visit, fields)),
    reviewsOf: ({ providerId: id }, query = {}) =>
      catalogue.ok(reviewRoutes.listReviews, { params: { id }, query }),
  };
}
