import { z } from 'zod';
import { addressSchema } from '../catalogue/establishment';
import {
  categorySlugSchema,
  dynamicPricingSchema,
  serviceStatusSchema,
  waitingSchema,
} from '../catalogue/service';
import { idSchema } from '../http/fields';
import { BOOKING_PARTIES, BOOKING_STATUSES } from './booking-statuses';
import { CONSENT_SOURCES } from './client-record-options';
import type { ImportKind } from './import-fields';
import { LOYALTY_TRANSACTION_TYPES } from './loyalty-options';

// A row of a file, as understood. Every value is within the limits of what it will become.

const instant = z.iso.datetime();
const text = z.string().nullable();

const reference = idSchema
  .nullable()
  .describe('Its id where it was exported. Rows with different references are different things');

const person = {
  firstName: z.string().describe('The only name, when there is just one'),
  lastName: text,
  phone: text.describe('E.164'),
  email: text,
};

export const importedClientSchema = z.object({
  ...person,
  birthday: z.iso.date().nullable(),
  address: text.describe('On one line, with the postcode and city'),
  postcode: text,
  notes: z.array(z.object({ text: z.string(), author: text, createdAt: instant.nullable() })),
  blocked: z.boolean(),
  marketingConsent: z
    .object({ given: z.boolean(), source: z.enum(CONSENT_SOURCES), at: instant.nullable() })
    .nullable()
    .describe('Null unless a column states it'),
  createdAt: instant.nullable(),
  reference,
});
export type ImportedClient = z.infer<typeof importedClientSchema>;

export const importedServiceSchema = z.object({
  title: z.string(),
  description: z.string().describe('The title, when the file has none'),
  priceCents: z.int(),
  durationMinutes: z.int(),
  category: categorySlugSchema.nullable(),
  subTypes: z.array(z.string()),
  status: serviceStatusSchema.nullable().describe('Null when the file does not say'),
  staffNames: z.array(z.string()).nullable().describe('Null is the whole team'),
  location: text,
  atHome: z.boolean().nullable().describe('Null follows the category'),
  waiting: waitingSchema.nullable(),
  cleanUpMinutes: z.int(),
  dynamicPricing: dynamicPricingSchema,
  reference,
});
export type ImportedService = z.infer<typeof importedServiceSchema>;

export const importedAppointmentSchema = z.object({
  startsAt: instant,
  durationMinutes: z.int().nullable().describe('Null when the file does not say'),
  priceCents: z.int().nullable().describe('The total, with any travel fee'),
  ...person,
  services: z
    .array(
      z.object({
        title: z.string(),
        durationMinutes: z.int().nullable(),
        priceCents: z.int().nullable(),
      }),
    )
    .describe('Empty when the file names none'),
  staffName: text,
  status: z.enum(BOOKING_STATUSES).nullable().describe('Null when the file does not say'),
  cancelledBy: z.enum(BOOKING_PARTIES).nullable(),
  teamNotes: text,
  clientNotes: text,
  homeVisit: z
    .object({
      address: addressSchema,
      accessNotes: text,
      feeCents: z.int(),
      travelMinutes: z.int(),
    })
    .nullable(),
  overlaps: z.boolean().describe('Another row of the file, for the same staff member'),
  createdAt: instant.nullable(),
  clientReference: reference,
  reference,
});
export type ImportedAppointment = z.infer<typeof importedAppointmentSchema>;

/** One entry of a card's history. A file of balances gives one adjustment for each card. */
export const importedLoyaltySchema = z.object({
  ...person,
  type: z.enum(LOYALTY_TRANSACTION_TYPES),
  description: z.string(),
  points: z.int(),
  visits: z.int(),
  spentCents: z.int(),
  createdAt: instant.nullable(),
  clientReference: reference,
  reference,
});
export type ImportedLoyalty = z.infer<typeof importedLoyaltySchema>;

export interface ImportedValues {
  clients: ImportedClient;
  services: ImportedService;
  appointments: ImportedAppointment;
  loyalty: ImportedLoyalty;
}

export const importWarningSchema = z.object({
  field: z.string().nullable().describe('Null when it is about the whole row or file'),
  message: z.string(),
});
export type ImportWarning = z.infer<typeof importWarningSchema>;

const place = {
  line: z.int().describe('As a spreadsheet numbers it; in a vCard file, the rank of the card'),
  cells: z.array(z.string()).describe('As the file has them'),
  warnings: z.array(importWarningSchema),
};

const accepted = z.object({
  ...place,
  rejection: z.null(),
  mergedLines: z.array(z.int()).describe('Later rows that repeat this one, and are part of it'),
});
const rejected = z.object({ ...place, rejection: z.string().describe('Why, in French') });

export const importRowSchema = z.union([
  accepted.extend(importedAppointmentSchema.shape),
  accepted.extend(importedClientSchema.shape),
  accepted.extend(importedServiceSchema.shape),
  accepted.extend(importedLoyaltySchema.shape),
  rejected,
]);

export type AcceptedRow<Kind extends ImportKind = ImportKind> = z.infer<typeof accepted> &
  ImportedValues[Kind];
export type RejectedRow = z.infer<typeof rejected>;
/** `rejection === null` tells them apart. */
export type ImportRow<Kind extends ImportKind = ImportKind> = AcceptedRow<Kind> | RejectedRow;
