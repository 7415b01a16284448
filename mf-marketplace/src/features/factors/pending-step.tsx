import type { PendingSignIn } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { authAddress } from '../auth/auth-address';
import { Challenge } from './challenge';
import { Enrolment } from './enrolment';
import styles from './factors.module.css';
import { keepSentCode } from './sent-code';

/** What /auth shows between a password, a provider or a reset link, and being signed in. */
export default function PendingStep({ due, email, factors }: PendingSignIn): ReactElement {
  const { auth, navigate } = useShell();
  const cancel = useMutation({
    mutationFn: auth.cancelSignIn,
    onSuccess: () => keepSentCode(null),
  });

  // That page then offers the recovery codes.
  useEffect(() => {
    if (due === 'enrol') navigate(authAddress({ next: '/securite' }), { replace: true });
  }, [due, navigate]);

  return (
    <div className={styles.stack}>
      <p className={styles.muted}>
        Compte&nbsp;: <strong>{email}</strong>
      </p>
      {due === 'verify' ? (
        <Challenge factors={factors} />
      ) : (
        <>
          <Alert>
            Un compte d’administration doit être protégé par une seconde méthode. Ajoutez-en une
            pour continuer.
          </Alert>
          <Enrolment />
        </>
      )}
      {cancel.error && <Alert tone="error">{cancel.error.message}</Alert>}
      <Button variant="ghost" loading={cancel.isPending} onClick={() => cancel.mutate()}>
        Annuler la connexion
      </Button>
    </div>
  );
}
