import type { ProWaitingRequest } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { readAgain, useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, ConfirmDialog } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import { WAITING_LIST } from './queries';

interface RemoveDialogProps {
  request: ProWaitingRequest;
  onClose: () => void;
}

export function RemoveDialog({ request, onClose }: RemoveDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const client = useQueryClient();
  const removal = useMutation({
    mutationFn: () =>
      api('DELETE /api/booking/pro/waiting-list/:id', { params: { id: request.id } }),
    onSuccess: () => {
      notify({ tone: 'success', message: 'La demande est retirée de la liste.' });
      onClose();
    },
    onSettled: () => void readAgain(client, WAITING_LIST),
  });
  return (
    <ConfirmDialog
      title="Retirer cette demande&nbsp;?"
      confirmLabel="Retirer"
      loading={removal.isPending}
      onConfirm={() => removal.mutate()}
      onClose={onClose}
    >
      {removal.error ? (
        <Alert tone="error">{removal.error.message}</Alert>
      ) : (
        <p>
          <strong>{clientNameOf(request.client)}</strong> ne recevra plus de proposition pour le{' '}
          {formatDay(request.date, 'long')}. Aucun message ne lui est envoyé.
        </p>
      )}
    </ConfirmDialog>
  );
}
