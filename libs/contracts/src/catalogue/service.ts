import { z } from 'zod';
import {
  clearable,
  idSchema,
  line,
  requiredLine,
  requiredParagraphs,
  wholeNumber,
} from '../http/fields';
import { CATEGORY_SLUGS } from './categories';
import {
  DEFAULT_DURATION_MINUTES,
  DEFAULT_DYNAMIC_PRICING,
  MAX_CLEAN_UP_MINUTES,
  MAX_PRICE_CENTS,
  MIN_STAGE_MINUTES,
  SERVICE_STATUSES,
} from './service-options';
import { photoSchema, providerSummarySchema, ratingSchema } from './summaries';

export const categorySlugSchema = z.enum(CATEGORY_SLUGS, 'Cette catégorie n’existe pas.');
export const serviceStatusSchema = z.enum(SERVICE_STATUSES, 'Ce statut n’existe pas.');

/** A discount on the slots that start within `minHoursBefore` hours. */
export const dynamicPricingSchema = z.object({
  enabled: z.boolean(),
  discountPercentage: wholeNumber(
    1,
    90,
    'La réduction doit être comprise entre 1 et 90 %.',
  ).default(DEFAULT_DYNAMIC_PRICING.discountPercentage),
  minHoursBefore: wholeNumber(1, 72, 'Le délai doit être compris entre 1 et 72 heures.').default(
    DEFAULT_DYNAMIC_PRICING.minHoursBefore,
  ),
});
export type DynamicPricing = z.infer<typeof dynamicPricingSchema>;

const stageMinutes = wholeNumber(
  MIN_STAGE_MINUTES,
  720,
  `Saisissez une durée comprise entre ${MIN_STAGE_MINUTES} minutes et 12 heures.`,
);

/** A part of the duration (temps de pose) during which the stylist is free for someone else. */
export const waitingSchema = z.object({ afterMinutes: stageMinutes, minutes: stageMinutes });
export type Waiting = z.infer<typeof waitingSchema>;

const NO_STAFF = 'Choisissez au moins une personne.';

export const PRICE_MESSAGE = 'Le prix doit être un nombre positif';

/** What a professional sets on a service. */
export const serviceFieldsSchema = z.object({
  title: requiredLine(120, 'Veuillez saisir un titre.'),
  description: requiredParagraphs(2000, 'Veuillez saisir une description.'),
  priceCents: z
    .int(PRICE_MESSAGE)
    .min(0, PRICE_MESSAGE)
    .max(MAX_PRICE_CENTS, 'Le prix ne peut pas dépasser 10 000 €.'),
  durationMinutes: wholeNumber(5, 720, 'La durée doit être comprise entre 5 minutes et 12 heures.'),
  location: clearable(line(200)).describe('Where it takes place, if not at the establishment'),
  category: clearable(categorySlugSchema),
  subTypes: z.array(line(40)).max(20).describe('From the list of the category'),
  status: serviceStatusSchema,
  dynamicPricing: dynamicPricingSchema,
  staffIds: z
    .array(idSchema, NO_STAFF)
    .min(1, NO_STAFF)
    .max(100, '100 personnes au maximum.')
    .overwrite((ids) => [...new Set(ids)])
    .nullable()
    .describe('Who performs it; null is the whole team'),
  cleanUpMinutes: wholeNumber(
    0,
    MAX_CLEAN_UP_MINUTES,
    'La remise en état doit durer de 0 à 2 heures.',
  ).describe('Kept free after it, and never shown to the client'),
  waiting: waitingSchema.nullable().describe('Inside the duration, with work on both sides'),
  atHome: z
    .boolean()
    .nullable()
    .describe('Whether it takes place at the client’s; null follows the category'),
});
export type ServiceFields = z.infer<typeof serviceFieldsSchema>;

const { shape } = serviceFieldsSchema;

export const newServiceSchema = serviceFieldsSchema.extend({
  durationMinutes: shape.durationMinutes.default(DEFAULT_DURATION_MINUTES),
  location: shape.location.default(null),
  category: shape.category.default(null),
  subTypes: shape.subTypes.default([]),
  status: shape.status.default('published'),
  dynamicPricing: shape.dynamicPricing.default(DEFAULT_DYNAMIC_PRICING),
  staffIds: shape.staffIds.default(null),
  cleanUpMinutes: shape.cleanUpMinutes.default(0),
  waiting: shape.waiting.default(null),
  atHome: shape.atHome.default(null),
});

const serviceSchema = z.object({
  id: idSchema,
  title: z.string(),
  description: z.string(),
  priceCents: z.int(),
  durationMinutes: z.int(),
  location: z.string().nullable(),
  category: categorySlugSchema.nullable(),
  subTypes: z.array(z.string()),
  staffIds: z.array(idSchema).nullable().describe('Who performs it; null is the whole team'),
  atHome: z.boolean().describe('Whether it takes place at the client’s'),
  image: photoSchema.nullable(),
  rating: ratingSchema,
  createdAt: z.iso.datetime(),
});

/** A published service, as anyone sees it. */
export const publicServiceSchema = serviceSchema.extend({
  provider: providerSummarySchema,
});
export type PublicService = z.infer<typeof publicServiceSchema>;

/** A service, as its professional sees it. */
export const ownServiceSchema = serviceSchema.extend({
  status: serviceStatusSchema,
  dynamicPricing: dynamicPricingSchema.extend({
    basePriceCents: z.int().describe('The price that a discount is taken from'),
    lastUpdated: z.iso.datetime().describe('When the service was last saved'),
  }),
  cleanUpMinutes: z.int(),
  waiting: waitingSchema.nullable(),
  updatedAt: z.iso.datetime(),
});
export type OwnService = z.infer<typeof ownServiceSchema>;
