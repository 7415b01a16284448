import type { AuthUser } from '@belle-heure/contracts';
import { ApiError, useApi, useShell } from '@belle-heure/remote-kit';
import { FormDialog, PasswordField } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import styles from './deletion-dialog.module.css';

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
      <p>C’est définitif. Pour garder une copie, téléchargez d’abord vos données.</p>
      <ul className={styles.consequences}>
        <li>
          <strong>Annulés&nbsp;:</strong> vos rendez-vous à venir, y compris ceux de vos proches.
          Les établissements sont prévenus.
        </li>
        <li>
          <strong>Effacés&nbsp;:</strong> votre profil, vos messages, avis et favoris, vos fiches
          client, vos points de fidélité
          {user.email_confirmed_at && ', votre inscription à la newsletter'}
          {user.app_metadata.provider_role && ', votre accès à l’espace professionnel'}.
        </li>
        <li>
          <strong>Conservés&nbsp;:</strong> la date, les prestations et le prix des rendez-vous,
          sans votre nom&nbsp;; les factures des établissements, pendant dix ans&nbsp;; ce qu’un
          établissement a inscrit hors de votre compte
          {user.app_metadata.provider_role && ', dont votre nom dans son planning'}.
        </li>
      </ul>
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
