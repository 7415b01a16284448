import { z } from 'zod';
import { offerSchema } from '../booking/waiting-list';
import { idSchema } from '../http/fields';
import { sealedSchema } from './event-fields';

export const waitingListEvents = {
  /** A slot is held for someone on a waiting list. One for each offer. */
  'booking.offer.made': offerSchema
    .pick({
      startsAt: true,
      expiresAt: true,
      timeZone: true,
      priceCents: true,
      services: true,
      staffName: true,
      provider: true,
      location: true,
      atHome: true,
    })
    .extend({
      id: idSchema,
      client: z.object({ accountId: idSchema, firstName: z.string(), phone: z.string() }),
      sealedToken: sealedSchema.describe('Opens `offerPath`; for the client alone'),
    }),
};
