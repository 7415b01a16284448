import { z } from 'zod';
import { jobApplicationSchema } from '../catalogue/careers-routes';
import { publicAddressSchema } from '../catalogue/establishment';
import { ownServiceSchema } from '../catalogue/service';
import { idSchema } from '../http/fields';
import { entityState, linkRequestSchema, sealedSchema } from './event-fields';

export const catalogueEvents = {
  'catalogue.establishment.changed': entityState(
    z.object({
      name: z.string(),
      address: publicAddressSchema,
      phone: z.string(),
      timeZone: z.string(),
      listed: z.boolean(),
    }),
  ),

  'catalogue.service.changed': entityState(
    ownServiceSchema
      .pick({
        title: true,
        priceCents: true,
        durationMinutes: true,
        location: true,
        status: true,
        dynamicPricing: true,
      })
      .extend({ providerId: idSchema }),
  ),

  /** Someone typed this address. The token opens `confirmNewsletterPath`. */
  'catalogue.newsletter.requested': linkRequestSchema,

  /** Its owner confirmed. The token opens `unsubscribePath` and `oneClickUnsubscribePath`. */
  'catalogue.newsletter.confirmed': z.object({
    id: idSchema,
    email: z.string(),
    sealedUnsubscribeToken: sealedSchema,
  }),

  /** For the operator. */
  'catalogue.application.received': jobApplicationSchema,
};
