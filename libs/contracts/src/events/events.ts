import { z } from 'zod';
import {
  bookingClientSchema,
  bookingLineSchema,
  bookingSchema,
  historyEntrySchema,
} from '../booking/booking';
import { addressSchema, publicAddressSchema } from '../catalogue/establishment';
import { categorySlugSchema, ownServiceSchema } from '../catalogue/service';
import { idSchema } from '../http/fields';
import { profileSchema } from '../identity/routes';

/** An entity as its owner holds it at `version`. A null state is the tombstone of an erased one. */
function entityState<State extends z.ZodType>(
  state: State,
): z.ZodObject<{ id: typeof idSchema; version: z.ZodInt; state: z.ZodNullable<State> }> {
  return z.object({ id: idSchema, version: z.int(), state: state.nullable() });
}

/** Every event, named `<owner>.<entity>.<what happened>`. Schemas change only by addition. */
export const eventSchemas = {
  'identity.account.changed': entityState(profileSchema.omit({ id: true })),

  /** A professional signed up. From then on, catalogue owns these details. */
  'identity.provider.registered': entityState(
    z.object({
      owner: z.object({ accountId: idSchema, staffId: idSchema, username: z.string() }),
      name: z.string(),
      types: z.array(categorySlugSchema),
      address: addressSchema,
      phone: z.string(),
      email: z.string(),
      siret: z.string().nullable(),
    }),
  ),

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

  'booking.booking.changed': entityState(
    bookingSchema
      .pick({
        status: true,
        startsAt: true,
        endsAt: true,
        timeZone: true,
        totalCents: true,
        cancelledBy: true,
      })
      .extend({
        providerId: idSchema,
        staffId: idSchema,
        client: bookingClientSchema,
        lines: z.array(bookingLineSchema),
        lastChange: historyEntrySchema.pick({ change: true, by: true, at: true }),
      }),
  ),
};

export type EventName = keyof typeof eventSchemas;
export type EventData<Name extends EventName> = z.infer<(typeof eventSchemas)[Name]>;
export type StateOf<Name extends EventName> = NonNullable<EventData<Name>['state']>;
