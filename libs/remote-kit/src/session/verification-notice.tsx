import type { Profile } from '@belle-heure/contracts';
import { Button, classNames } from '@belle-heure/ui';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useApi, useShell } from '../mounting/host-context';
import styles from './verification-notice.module.css';

interface VerificationNoticeProps {
  query: UseQueryResult<Profile>;
  /** What the address is used for, up to the address itself. */
  lead: string;
  className?: string;
}

/** Only a reminder, so it says nothing when identity cannot be reached. */
export function VerificationNotice(props: VerificationNoticeProps): ReactElement | null {
  const { query, lead, className } = props;
  const api = useApi();
  const { notify } = useShell();
  const { data: profile, refetch } = query;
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
    <section
      aria-label="Adresse email à confirmer"
      className={classNames(styles.notice, className)}
    >
      <p>
        {lead} <strong>{profile.email}</strong>. Confirmez cette adresse avec le lien reçu par
        email.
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
