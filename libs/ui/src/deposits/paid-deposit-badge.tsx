import { DEPOSIT_STANDING_LABELS, type DepositStanding } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { Badge, type BadgeTone } from '../display/badge';

const TONES: Record<DepositStanding, BadgeTone> = {
  paid: 'success',
  deducted: 'success',
  kept: 'accent',
  refunding: 'warning',
  refunded: 'neutral',
  refund_failed: 'danger',
};

export function PaidDepositBadge({ standing }: { standing: DepositStanding }): ReactElement {
  return <Badge tone={TONES[standing]}>{DEPOSIT_STANDING_LABELS[standing]}</Badge>;
}
