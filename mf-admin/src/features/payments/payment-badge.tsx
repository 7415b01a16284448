import { PAYMENT_STATUS_LABELS, type PaymentStatus } from '@belle-heure/contracts';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';

const TONES = { completed: 'success', pending: 'warning', cancelled: 'neutral' } as const;

export function PaymentBadge({ status }: { status: PaymentStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{PAYMENT_STATUS_LABELS[status]}</Badge>;
}
