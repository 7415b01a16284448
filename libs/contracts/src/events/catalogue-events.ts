import { z } from 'zod';
import { jobApplicationSchema } from '../catalogue/careers-routes';
import { publicAddressSchema } from '../catalogue/establishment';
import {
  categorySlugSchema,
  dynamicPricingSchema,
  newServiceSchema,
  ownServiceSchema,
} from '../catalogue/service';
import { positionSchema } from '../catalogue/summaries';
import { idSchema } from '../http/fields';
import { entityState, linkRequestSchema, sealedSchema } from './event-fields';

export const catalogueEvents = {
  'catalogue.establishment.changed': entityState(
    z.object({
      name: z.string(),
      address: publicAddressSchema,
      /** The public one: approximate for someone who works from home. */
      position: positionSchema.nullable().default(null),
      /** Of the whole city, for an address in an arrondissement. */
      communeCode: z.string().nullish(),
      phone: z.string(),
      timeZone: z.string(),
      listed: z.boolean(),
      slug: z.string().optional(),
      types: z.array(categorySlugSchema).optional(),
      siret: z.string().nullish(),
      closed: z.boolean().optional().describe('For good. It then has no street and no phone'),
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
        updatedAt: true,
      })
      .extend(
        // `atHome` is as the professional said it: null leaves it to the category.
        newServiceSchema.pick({
          category: true,
          staffIds: true,
          cleanUpMinutes: true,
          waiting: true,
          atHome: true,
        }).shape,
      )
      .extend({ providerId: idSchema, dynamicPricing: dynamicPricingSchema }),
  ),

  /** Someone typed this address. The token opens `confirmNewsletterPath`. */
  'catalogue.newsletter.requested': linkRequestSchema,

  /** Its owner confirmed. The token opens `unsubscribePath` and `oneClickUnsubscribePath`. */
  'catalogue.newsletter.confirmed': z.object({
    id: idSchema,
    email: z.string(),
    sealedUnsubscribeToken: sealedSchema,
  }),

  /** An admin dismissed a report, or removed its review. */
  'catalogue.report.decided': z.object({
    id: idSchema,
    reviewId: idSchema,
    upheld: z.boolean(),
    reason: z.string(),
    establishment: z.string(),
    authorId: idSchema.nullable(),
    reporter: z.union([z.object({ accountId: idSchema }), z.object({ providerId: idSchema })]),
  }),

  /** For the operator. */
  'catalogue.application.received': jobApplicationSchema,
};
