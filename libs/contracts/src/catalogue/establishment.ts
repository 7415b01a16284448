import { z } from 'zod';
import {
  addressInputSchema,
  phoneSchema,
  siretSchema,
  webAddressSchema,
} from '../http/contact-fields';
import { clearable, emailSchema, idSchema, paragraphs, requiredLine } from '../http/fields';
import { categorySlugSchema } from './service';
import { photoSchema, positionSchema, providerSummarySchema, ratingSchema } from './summaries';

const NO_TYPE = "Veuillez sélectionner au moins un type d'établissement";

/** What a professional sets on their establishment. */
export const establishmentFieldsSchema = z.object({
  name: requiredLine(120, 'Veuillez saisir le nom de votre établissement.'),
  types: z
    .array(categorySlugSchema, NO_TYPE)
    .min(1, NO_TYPE)
    .overwrite((types) => [...new Set(types)]),
  bio: clearable(paragraphs(2000)),
  siret: siretSchema,
  address: addressInputSchema,
  position: positionSchema.nullable(),
  privateAddress: z
    .boolean()
    .describe('Hides the street and blurs the position, as having only the type `domicile` does'),
  phone: phoneSchema,
  email: emailSchema,
  website: clearable(webAddressSchema),
  facebook: clearable(webAddressSchema),
  instagram: clearable(webAddressSchema),
});
export type EstablishmentFields = z.infer<typeof establishmentFieldsSchema>;

export const addressSchema = z.object({
  street: z.string(),
  postcode: z.string(),
  city: z.string(),
});
export type Address = z.infer<typeof addressSchema>;

export const publicAddressSchema = addressSchema.extend({
  street: z.string().nullable().describe('Null for someone who works from home'),
});
export type PublicAddress = z.infer<typeof publicAddressSchema>;

export const publicEstablishmentSchema = z.object({
  id: idSchema,
  slug: z.string(),
  name: z.string(),
  logo: photoSchema.nullable(),
  rating: ratingSchema,
  verified: providerSummarySchema.shape.verified,
  position: positionSchema.nullable().describe('Approximate for someone who works from home'),
  types: z.array(categorySlugSchema),
  bio: z.string().nullable(),
  address: publicAddressSchema,
  phone: z.string(),
  website: z.string().nullable(),
  facebook: z.string().nullable(),
  instagram: z.string().nullable(),
});
export type PublicEstablishment = z.infer<typeof publicEstablishmentSchema>;

export const ownEstablishmentSchema = publicEstablishmentSchema.extend({
  address: addressSchema,
  position: positionSchema.nullable().describe('Exact'),
  privateAddress: establishmentFieldsSchema.shape.privateAddress,
  email: z.string(),
  siret: z.string().nullable().describe('Null while the business is being created'),
  timeZone: z.string(),
  listed: z.boolean().describe('Whether clients can find and book it'),
  suspended: z.boolean().describe('Its owner is, which hides it whatever its subscription'),
});
export type OwnEstablishment = z.infer<typeof ownEstablishmentSchema>;
