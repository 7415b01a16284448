import { z } from 'zod';
import { clearable, dateSchema, idSchema, requiredLine } from '../http/fields';
import { INVOICE_STATUSES } from './invoice-options';

const AMOUNT = 'Saisissez un montant entre 0 et 100\u00a0000\u00a0€.';

export const invoiceAmountSchema = z.int(AMOUNT).min(0, AMOUNT).max(10_000_000, AMOUNT);

const statusSchema = z.enum(INVOICE_STATUSES, 'Veuillez choisir un statut.');

export const invoiceDetailsSchema = z.object({
  number: requiredLine(40, 'Veuillez saisir le numéro de la facture.'),
  date: dateSchema,
  amountCents: invoiceAmountSchema,
  status: statusSchema,
  bookingId: clearable(idSchema).describe('Its client, if they have an account, gets the invoice'),
});
export type InvoiceDetails = z.infer<typeof invoiceDetailsSchema>;

/** The same as a query string, since the body of an upload is the file. */
export const newInvoiceSchema = invoiceDetailsSchema.extend({
  amountCents: z.coerce.number<number | string>(AMOUNT).pipe(invoiceAmountSchema),
  bookingId: invoiceDetailsSchema.shape.bookingId.default(null),
});

const invoiceSchema = z.object({
  id: idSchema,
  number: z.string(),
  date: z.iso.date(),
  amountCents: z.int(),
  status: statusSchema,
  fileName: z.string().describe('Made from the number and the content, never from the upload’s'),
});
export type Invoice = z.infer<typeof invoiceSchema>;

export const uploadedInvoiceSchema = invoiceSchema.extend({
  bookingId: idSchema.nullable(),
  createdAt: z.iso.datetime(),
});
export type UploadedInvoice = z.infer<typeof uploadedInvoiceSchema>;

export const clientInvoiceSchema = invoiceSchema.extend({
  establishmentName: z.string().nullable(),
  visitDate: z.iso.date().describe('Of its booking, in the establishment’s zone'),
});
export type ClientInvoice = z.infer<typeof clientInvoiceSchema>;

export const platformInvoiceSchema = z.object({
  id: z.string(),
  kind: z.string().describe('What was bought: `subscription` or `placement`. It may gain values'),
  number: z.string().nullable(),
  issuedAt: z.iso.datetime(),
  amountCents: z.int().describe('With VAT'),
  vatCents: z.int(),
  refundedCents: z.int(),
  status: statusSchema,
  hostedUrl: z.string().nullable().describe('Stripe’s page for it, where it can also be paid'),
  pdfUrl: z.string().nullable(),
});
export type PlatformInvoice = z.infer<typeof platformInvoiceSchema>;
