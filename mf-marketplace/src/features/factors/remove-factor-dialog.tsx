import type { AuthFactor } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, ConfirmDialog } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { nameOf } from './factor-names';
import styles from './factors.module.css';

interface RemoveFactorDialogProps {
  factor: AuthFactor;
  isLast: boolean;
  onRemoved: () => Promise<void>;
  onClose: () => void;
}

export function RemoveFactorDialog({
  factor,
  isLast,
  onRemoved,
  onClose,
}: RemoveFactorDialogProps): ReactElement {
  const api = useApi();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => api('DELETE /auth/v1/factors/:id', { params: { id: factor.id } }),
    onSuccess: onRemoved,
  });
  return (
    <ConfirmDialog
      title={'Retirer cette méthode\u00a0?'}
      confirmLabel="Retirer"
      loading={isPending}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <div className={styles.stack}>
        <p>
          «&nbsp;{nameOf(factor)}&nbsp;» ne permettra plus de vous connecter.
          {isLast &&
            ' C’est votre dernière méthode\u00a0: la vérification en deux étapes sera désactivée, et vos codes de secours annulés.'}
        </p>
        {error && <Alert tone="error">{error.message}</Alert>}
      </div>
    </ConfirmDialog>
  );
}
