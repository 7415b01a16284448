import type { Device } from '@belle-heure/contracts';
import { ApiError, useApi, useShell } from '@belle-heure/remote-kit';
import { FormDialog } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { AUTH_USER_KEY } from '../security/use-auth-user';
import { deviceName } from './device-name';

interface RevokeDialogProps {
  target: Device | 'others';
  onClose: () => void;
}

function unlessAlreadyGone(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}

export function RevokeDialog({ target, onClose }: RevokeDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const all = target === 'others';
  const revoke = useMutation({
    mutationFn: () =>
      all
        ? api('POST /auth/v1/logout', { query: { scope: 'others' } })
        : api('DELETE /api/identity/me/devices/:id', { params: { id: target.id } }).catch(
            unlessAlreadyGone,
          ),
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: AUTH_USER_KEY });
      onClose();
      const message = all ? 'Vos autres appareils sont déconnectés.' : 'L’appareil est déconnecté.';
      notify({ tone: 'success', message });
    },
  });
  return (
    <FormDialog
      title={`Déconnecter ${all ? 'tous les autres appareils' : deviceName(target)}\u00a0?`}
      submitLabel="Déconnecter"
      busy={revoke.isPending}
      error={revoke.error}
      onSubmit={() => revoke.mutate()}
      onClose={onClose}
    >
      <p>
        Il faudra s’y identifier de nouveau. Une page déjà ouverte peut y rester utilisable un court
        moment.
      </p>
    </FormDialog>
  );
}
