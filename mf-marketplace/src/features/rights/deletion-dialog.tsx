import type { AuthUser } from '@belle-heure/contracts';
import { ApiError, useApi, useShell } from '@belle-heure/remote-kit';
import { FormDialog, PasswordField } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { ClosureConsequences } from './closure-consequences';
import { DeletionConsequences } from './deletion-consequences';

interface DeletionDialogProps {
  user: AuthUser;
  onClose: () => void;
}

export function DeletionDialog({ user, onClose }: DeletionDialogProps): ReactElement {
  const api = useApi();
  const { auth, navigate, notify } = useShell();
  const [password, setPassword] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      api('POST /api/identity/me/deletion', { body: { currentPassword: password || undefined } }),
    async onSuccess() {
      // First, or this page would ask to sign in again as soon as the sign-in is found dead.
      navigate('/', { replace: true });
      // The sign-in went with the account, so this only tells the tabs, and its failure is no news.
      await auth.signOut().catch(() => undefined);
      notify({ tone: 'success', message: 'Votre compte a été supprimé.' });
    },
  });
  const wrongPassword = error instanceof ApiError && error.code === 'wrong_password';

  return (
    <FormDialog
      title="Supprimer votre compte&nbsp;?"
      submitLabel="Supprimer définitivement"
      submitVariant="danger"
      busy={isPending}
      error={wrongPassword ? null : error}
      onSubmit={() => mutate()}
      onClose={onClose}
    >
      {user.app_metadata.provider_role === 'owner' ? (
        <ClosureConsequences />
      ) : (
        <DeletionConsequences user={user} />
      )}
      {user.has_password && (
        <PasswordField
          label="Mot de passe actuel"
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          error={wrongPassword ? error.message : undefined}
        />
      )}
    </FormDialog>
  );
}
