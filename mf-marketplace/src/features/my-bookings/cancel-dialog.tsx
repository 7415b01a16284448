import type { ClientBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { isOutage, useShell } from '@belle-heure/remote-kit';
import { Alert, ConfirmDialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { cancellationEffect } from '../deposits/deposit-wording';
import type { BookingAccess } from './booking-access';
import { titleOf } from './booking-wording';
import styles from './cancel-dialog.module.css';
import { useBookingChange } from './queries';

export function CancelDialog({
  booking,
  access,
  onClose,
}: {
  booking: ClientBooking;
  access: BookingAccess;
  onClose: () => void;
}): ReactElement {
  const { notify } = useShell();
  const cancellation = useBookingChange(access.cancel);
  const effect = cancellationEffect(booking);
  const losing = booking.cancelLosesDeposit === true;

  function cancel(): void {
    cancellation.mutate(booking.deposit && !losing ? 'refund' : undefined, {
      onSuccess: () => {
        notify({ tone: 'success', message: 'Votre réservation est annulée.' });
        onClose();
      },
      onError: (error) => {
        if (isOutage(error)) return;
        notify({ tone: 'error', message: error.message });
        onClose();
      },
    });
  }

  return (
    <ConfirmDialog
      title="Annuler cette réservation&nbsp;?"
      confirmLabel="Oui, annuler"
      cancelLabel="Non, la garder"
      loading={cancellation.isPending}
      onConfirm={cancel}
      onClose={onClose}
    >
      {cancellation.isError ? (
        <Alert tone="error">L’annulation n’a pas abouti. Veuillez réessayer.</Alert>
      ) : (
        <p>
          <strong>{titleOf(booking)}</strong>, {booking.provider.name}, le{' '}
          {formatDateTime(booking.startsAt, booking.timeZone, 'long')}. Le créneau sera proposé à
          d’autres clients.
        </p>
      )}
      {effect && (
        <Alert tone={losing ? 'warning' : 'info'} className={styles.effect}>
          {effect}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
