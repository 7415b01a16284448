import { z } from 'zod';
import { publicAddressSchema } from '../catalogue/establishment';
import { dateSchema, idSchema } from '../http/fields';
import { staffNameSchema } from './agenda';
import { serviceIdsSchema } from './availability';
import { contactSchema, newBookingSchema } from './booking';
import { dayPartSchema } from './day-part-schema';
import { depositTermsSchema } from './deposit';
import { homeVisitInputSchema } from './home-visits';

export const newWaitingRequestSchema = z.object({
  serviceIds: serviceIdsSchema,
  date: dateSchema,
  dayPart: dayPartSchema.nullish().describe('Any time of the day, when missing'),
  staffId: idSchema.nullish().describe('Anyone, when missing'),
  contact: contactSchema,
  homeVisit: homeVisitInputSchema
    .nullish()
    .describe('For services at the client’s home, as when booking'),
});
export type NewWaitingRequest = z.infer<typeof newWaitingRequestSchema>;

const servicesSchema = z.array(z.object({ id: idSchema, title: z.string() }));
export type WantedServices = z.infer<typeof servicesSchema>;

const providerSchema = z.object({
  id: idSchema,
  name: z.string(),
  address: publicAddressSchema,
  phone: z.string(),
});

const heldSlotSchema = z.object({
  startsAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().describe('When it passes to the next in line'),
});

const requestSchema = z.object({
  id: idSchema,
  date: dateSchema,
  dayPart: dayPartSchema.nullable(),
  timeZone: z.string(),
  services: servicesSchema,
  staff: staffNameSchema.nullable().describe('Null for no preference'),
  atHome: z.boolean(),
  createdAt: z.iso.datetime(),
});

/** A request, as its client sees it. */
export const waitingRequestSchema = requestSchema.extend({
  provider: providerSchema,
  offer: heldSlotSchema
    .extend({ token: z.string().describe('For the routes of an offer') })
    .nullable()
    .describe('The slot that is held for it now'),
});
export type WaitingRequest = z.infer<typeof waitingRequestSchema>;

/** A request, as the establishment sees it. */
export const proWaitingRequestSchema = requestSchema.extend({
  state: z.enum(['waiting', 'offered', 'booked']),
  client: z.object({ firstName: z.string(), lastName: z.string(), phone: z.string() }),
  clientId: idSchema.nullable().describe('Their record in the client file, if they have one'),
  offer: heldSlotSchema.nullable().describe('The slot that is held for it now'),
  offersMissed: z.int().describe('Declined, or left unanswered'),
});
export type ProWaitingRequest = z.infer<typeof proWaitingRequestSchema>;

export const offerStateSchema = z
  .enum(['open', 'taken', 'declined', 'lapsed', 'lost'])
  .describe('`lost`: the establishment used or closed that time, or the request ended');
export type OfferState = z.infer<typeof offerStateSchema>;

export const offerSchema = heldSlotSchema.extend({
  state: offerStateSchema,
  secondsLeft: z.int().describe('By the server’s clock; 0 unless open'),
  timeZone: z.string(),
  durationMinutes: z.int(),
  priceCents: z.int().describe('What taking it now would cost, any travel fee included'),
  services: servicesSchema,
  staffName: z.string().nullable().describe('Null where one person works alone'),
  provider: providerSchema,
  location: z.string().nullable().describe('The service’s own place, if it has one'),
  atHome: z.boolean(),
  stillWaiting: z.boolean().describe('Whether its request may get another offer'),
  deposit: depositTermsSchema.nullable().describe('What taking it now would ask for'),
  unpaidBookingId: idSchema.nullable().describe('Once taken, while its deposit is awaited'),
  bookingToken: z.string().nullable().describe('Once taken: opens the booking, as its mails do'),
});
export type Offer = z.infer<typeof offerSchema>;

export const acceptanceSchema = newBookingSchema.pick({
  expectedPriceCents: true,
  expectedDeposit: true,
});
export type Acceptance = z.infer<typeof acceptanceSchema>;
