import { useApi, useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useProfile } from './use-profile';
import styles from './verification-notice.module.css';

/** Only a reminder, so it says nothing when identity cannot be reached. */
export function VerificationNotice(): ReactElement | null {
  const api = useApi();
  const { notify } = useShell();
  const { data: profile, refetch } = useProfile();
  const resending = useMutation({
    mutationFn: () => api('POST /api/identity/me/email-verification'),
    onSuccess: () => notify({ tone: 'success', message: 'Un nouveau lien vous a été envoyé.' }),
    onError: ({ message }) => {
      notify({ tone: 'error', message });
      // It may have been confirmed on another device.
      void refetch();
    },
  });
  if (!profile || profile.emailVerified) return null;
  return (
    <section aria-label="Adresse email à confirmer" className={styles.notice}>
      <p>
        Vos rappels sont envoyés à <strong>{profile.email}</strong>. Confirmez cette adresse avec le
        lien reçu par email.
      </p>
      <Button
        variant="secondary"
        size="sm"
        loading={resending.isPending}
        onClick={() => resending.mutate()}
      >
        Renvoyer le lien
      </Button>
    </section>
  );
}
