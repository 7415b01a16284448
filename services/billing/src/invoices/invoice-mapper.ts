import type { Invoice, UploadedInvoice } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import type { StoredInvoice } from './invoice.entity';

export function fileNameOf({ number, format }: StoredInvoice): string {
  const words = foldText(number).match(/[a-z\d]+/g) ?? [];
  return `${['facture', ...words].join('-')}.${format}`;
}

export function toInvoice(invoice: StoredInvoice): Invoice {
  const { id, number, date, amountCents, status } = invoice;
  return { id, number, date, amountCents, status, fileName: fileNameOf(invoice) };
}

export function toUploadedInvoice(invoice: StoredInvoice): UploadedInvoice {
  const { bookingId, createdAt } = invoice;
  return { ...toInvoice(invoice), bookingId, createdAt: createdAt.toISOString() };
}
