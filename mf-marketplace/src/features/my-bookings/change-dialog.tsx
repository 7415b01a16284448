import type { ClientBooking } from '@belle-heure/contracts';
import { lazy, Suspense, type ReactElement } from 'react';
import type { BookingAccess } from './booking-access';
import { CancelDialog } from './cancel-dialog';

const MoveDialog = lazy(() => import('./move-dialog'));

export interface Change {
  kind: 'cancel' | 'move';
  booking: ClientBooking;
}

interface ChangeDialogProps extends Change {
  access: BookingAccess;
  onClose: () => void;
}

export function ChangeDialog({ kind, ...dialog }: ChangeDialogProps): ReactElement {
  if (kind === 'cancel') return <CancelDialog {...dialog} />;
  return (
    <Suspense>
      <MoveDialog {...dialog} />
    </Suspense>
  );
}
