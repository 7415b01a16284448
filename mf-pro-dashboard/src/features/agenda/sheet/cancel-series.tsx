import type { ProBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, Button, ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useDeskWrite } from '../use-desk-write';

export function CancelSeries({ booking }: { booking: ProBooking }): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const write = useDeskWrite();
  const [asking, setAsking] = useState(false);
  const request = { params: { id: booking.id }, body: { expectedVersion: booking.version } };

  function cancel(): void {
    write.start({
      send: () => api('POST /api/booking/pro/bookings/:id/cancel-following', request),
      onSaved() {
        notify({ tone: 'success', message: 'La suite de la série est annulée' });
        setAsking(false);
      },
    });
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
        Annuler ce rendez-vous et les suivants
      </Button>
      <ConfirmDialog
        open={asking}
        title={'Annuler la suite de la série\u00a0?'}
        confirmLabel="Annuler ces rendez-vous"
        cancelLabel="Les garder"
        loading={write.busy}
        onConfirm={cancel}
        onClose={() => setAsking(false)}
      >
        {write.error && <Alert tone="error">{write.error.message}</Alert>}
        <p>
          Le rendez-vous du {formatDateTime(booking.startsAt, booking.timeZone, 'long')} et ceux qui
          le suivent seront annulés. Les précédents ne changent pas.
        </p>
      </ConfirmDialog>
    </>
  );
}
