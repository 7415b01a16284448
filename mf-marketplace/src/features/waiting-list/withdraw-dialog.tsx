import type { WaitingRequest } from '@belle-heure/contracts';
import { isOutage, useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, ConfirmDialog } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { WAITING_KEY } from './queries';
import { titleOf, whenOf } from './waiting-wording';

interface WithdrawDialogProps {
  request: WaitingRequest;
  onClose: () => void;
}

export function WithdrawDialog({ request, onClose }: WithdrawDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const withdrawal = useMutation({
    mutationFn: () => api('DELETE /api/booking/waiting-list/:id', { params: { id: request.id } }),
    onSettled: (_, error) => {
      if (error && isOutage(error)) return;
      if (error) notify({ tone: 'error', message: error.message });
      else notify({ tone: 'success', message: 'Votre demande est retirée.' });
      onClose();
      void queryClient.invalidateQueries({ queryKey: WAITING_KEY });
    },
  });
  return (
    <ConfirmDialog
      title="Quitter la liste d’attente&nbsp;?"
      confirmLabel="Oui, retirer"
      cancelLabel="Non, rester"
      loading={withdrawal.isPending}
      onConfirm={() => withdrawal.mutate()}
      onClose={onClose}
    >
      {withdrawal.isError ? (
        <Alert tone="error">Votre demande n’a pas été retirée. Veuillez réessayer.</Alert>
      ) : (
        <p>
          <strong>{titleOf(request)}</strong>, {request.provider.name}, le {whenOf(request)}. Vous
          perdrez votre place dans la liste{request.offer && ', et le créneau qui vous est réservé'}
          .
        </p>
      )}
    </ConfirmDialog>
  );
}
