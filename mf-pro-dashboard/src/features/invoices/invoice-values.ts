import {
  INVOICE_TOO_HEAVY,
  invoiceAmountSchema,
  invoiceDetailsSchema,
  MAX_INVOICE_BYTES,
  type UploadedInvoice,
} from '@belle-heure/contracts';
import { formatEurosForInput, parseEuros } from '@belle-heure/locale';
import { z } from 'zod';

export const editedInvoiceSchema = invoiceDetailsSchema.extend({
  date: z.string().min(1, 'Veuillez saisir la date.').pipe(invoiceDetailsSchema.shape.date),
  amountCents: z
    .string()
    .transform(parseEuros)
    .pipe(z.number('Saisissez un montant comme 45 ou 45,50.'))
    .pipe(invoiceAmountSchema),
  file: z.instanceof(File).nullable(),
});

export const addedInvoiceSchema = editedInvoiceSchema.extend({
  file: editedInvoiceSchema.shape.file
    .refine((file): boolean => file !== null, 'Veuillez choisir un fichier.')
    // Refused here, rather than after a long upload.
    .refine((file) => (file?.size ?? 0) <= MAX_INVOICE_BYTES, INVOICE_TOO_HEAVY),
});

export type InvoiceValues = z.input<typeof editedInvoiceSchema>;

export function valuesOf(invoice: UploadedInvoice | undefined, today: string): InvoiceValues {
  const { number = '', date = today, status = 'paid', bookingId = null } = invoice ?? {};
  const amountCents = invoice ? formatEurosForInput(invoice.amountCents) : '';
  return { number, date, amountCents, status, bookingId, file: null };
}
