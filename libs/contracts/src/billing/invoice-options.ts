export const INVOICE_STATUSES = ['paid', 'pending', 'cancelled'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

export const INVOICE_STATUS_LABELS: Record<InvoiceStatus, string> = {
  paid: 'Payée',
  pending: 'En attente',
  cancelled: 'Annulée',
};

export const INVOICE_MEDIA_TYPES = {
  pdf: 'application/pdf',
  jpg: 'image/jpeg',
  png: 'image/png',
} as const;
export type InvoiceFormat = keyof typeof INVOICE_MEDIA_TYPES;

export const MAX_INVOICE_MEGABYTES = 10;
export const MAX_INVOICE_BYTES = MAX_INVOICE_MEGABYTES * 1024 * 1024;
export const INVOICE_TOO_HEAVY = `Ce fichier dépasse ${MAX_INVOICE_MEGABYTES}\u00a0Mo.`;

/** For all the files of one establishment. */
export const INVOICE_SPACE_MEGABYTES = 500;

export const INVOICE_KEPT_YEARS = 10;
