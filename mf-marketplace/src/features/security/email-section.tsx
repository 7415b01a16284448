import type { AuthUser } from '@belle-heure/contracts';
import { useApi, useShell, VerificationNotice } from '@belle-heure/remote-kit';
import { Alert, Badge, Button } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useProfile } from '../auth/use-profile';
import { CredentialDialog } from './credential-dialog';
import styles from './security-page.module.css';
import { SecuritySection } from './security-section';
import { AUTH_USER_KEY } from './use-auth-user';

const LABEL = 'Changer d’adresse';

export function EmailSection({ user }: { user: AuthUser }): ReactElement {
  const [editing, setEditing] = useState(false);
  const profile = useProfile();
  const description = (
    <>
      {user.email} {user.email_confirmed_at && <Badge tone="success">Confirmée</Badge>}
    </>
  );
  const action = (
    <Button variant="secondary" onClick={() => setEditing(true)}>
      {LABEL}
    </Button>
  );
  return (
    <>
      <SecuritySection icon={Mail} title="Adresse email" description={description} action={action}>
        {user.new_email ? (
          <PendingChange user={user} />
        ) : (
          <VerificationNotice query={profile} lead="Nous vous écrivons à" />
        )}
      </SecuritySection>
      {editing && (
        <CredentialDialog
          user={user}
          changes="email"
          title={LABEL}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

function PendingChange({ user }: { user: AuthUser }): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const withdrawal = useMutation({
    mutationFn: () => api('PUT /auth/v1/user', { body: { email: user.email } }),
    onSuccess: () => notify({ tone: 'success', message: 'Le changement d’adresse est annulé.' }),
    onError: ({ message }) => notify({ tone: 'error', message }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: AUTH_USER_KEY }),
  });
  return (
    <Alert>
      <div className={styles.pending}>
        <p>
          Ouvrez le lien envoyé à <strong>{user.new_email}</strong> pour en faire votre adresse. Il
          est valable 24&nbsp;heures.
        </p>
        <Button
          variant="secondary"
          size="sm"
          loading={withdrawal.isPending}
          onClick={() => withdrawal.mutate()}
        >
          Annuler ce changement
        </Button>
      </div>
    </Alert>
  );
}
