import { INVOICE_STATUS_LABELS, type InvoiceStatus } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from '../display/badge';

const TONES: Record<InvoiceStatus, BadgeTone> = {
  paid: 'success',
  pending: 'warning',
  cancelled: 'neutral',
};

export function InvoiceBadge({ status }: { status: InvoiceStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{INVOICE_STATUS_LABELS[status]}</Badge>;
}
