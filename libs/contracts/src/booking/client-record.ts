import { z } from 'zod';
import { phoneSchema } from '../http/contact-fields';
import { clearable, emailSchema, idSchema, line, requiredLine } from '../http/fields';
import { CONSENT_SOURCES } from './client-record-options';

const BAD_BIRTHDAY = 'Veuillez saisir une date de naissance valide.';

const birthdaySchema = z.iso
  .date({ error: BAD_BIRTHDAY, abort: true })
  .refine((date) => date >= '1900', BAD_BIRTHDAY);

export const clientFieldsSchema = z.object({
  firstName: requiredLine(80, 'Veuillez saisir un prénom ou un nom.'),
  lastName: clearable(line(80)),
  phone: clearable(phoneSchema),
  email: clearable(emailSchema),
  birthday: clearable(birthdaySchema),
  address: clearable(line(320)),
});
export type ClientFields = z.output<typeof clientFieldsSchema>;

/** A name is enough to open a record. */
export const newClientSchema = clientFieldsSchema.partial().required({ firstName: true });
export type NewClient = z.output<typeof newClientSchema>;

export const consentChoiceSchema = z.object({
  given: z.boolean('Veuillez indiquer le choix du client.'),
  source: z.enum(CONSENT_SOURCES, 'Veuillez indiquer comment ce choix a été recueilli.'),
});

export const marketingConsentSchema = consentChoiceSchema.extend({ at: z.iso.datetime() });
export type MarketingConsent = z.infer<typeof marketingConsentSchema>;

/** A line of the client file. */
export const clientSummarySchema = z.object({
  id: idSchema,
  firstName: z.string(),
  lastName: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  birthday: z.iso.date().nullable(),
  address: z.string().nullable(),
  blocked: z.boolean().describe('From booking online'),
  account: z
    .enum(['own', 'relative'])
    .nullable()
    .describe('`relative`: someone else’s account books for this person'),
  avatarId: idSchema.nullable().describe('Of their own account, at /api/identity/avatars/{id}'),
  visits: z.int().describe('Completed bookings'),
  noShows: z.int(),
  lastVisitAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});
export type ClientSummary = z.infer<typeof clientSummarySchema>;

export const clientRecordSchema = clientSummarySchema.extend({
  spentCents: z.int().nullable().describe('The sum of completed bookings; null for staff'),
  cancellations: z.int().describe('By the client'),
  marketingConsent: marketingConsentSchema.nullable().describe('Null until the client is asked'),
  version: z.int(),
});
export type ClientRecord = z.infer<typeof clientRecordSchema>;

export const clientNoteSchema = z.object({
  id: idSchema,
  text: z.string(),
  author: z.string().nullable().describe('A staff member’s name'),
  createdAt: z.iso.datetime(),
});
export type ClientNote = z.infer<typeof clientNoteSchema>;

export const duplicatePairSchema = z.object({
  older: clientSummarySchema,
  newer: clientSummarySchema,
  shared: z.array(z.enum(['name', 'phone', 'email'])),
});
export type DuplicatePair = z.infer<typeof duplicatePairSchema>;
