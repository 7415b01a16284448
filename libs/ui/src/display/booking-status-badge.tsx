import { BOOKING_STATUS_LABELS, type BookingStatus } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from './badge';

const TONES: Record<BookingStatus, BadgeTone> = {
  pending: 'warning',
  confirmed: 'success',
  completed: 'neutral',
  cancelled: 'danger',
  no_show: 'accent',
};

export function BookingStatusBadge({ status }: { status: BookingStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{BOOKING_STATUS_LABELS[status]}</Badge>;
}
