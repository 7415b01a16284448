import { SMS_CODE_WAIT_SECONDS } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useCountdown } from '../auth/use-countdown';
import { CodeForm } from './code-form';
import styles from './factors.module.css';
import { keepSentCode, keptChallengeId } from './sent-code';
import { useFactorApi } from './use-factor-api';

interface SmsCodeFormProps {
  factorId: string;
  /** Completes "au …". */
  recipient: string;
  /** The user has just asked for the code. */
  sendsAtOnce?: boolean;
  onVerified?: () => void;
}

export function SmsCodeForm(props: SmsCodeFormProps): ReactElement {
  const { factorId, recipient, sendsAtOnce = false, onVerified } = props;
  const api = useFactorApi();
  const { auth } = useShell();
  const [challengeId, setChallengeId] = useState(() => keptChallengeId(factorId));
  const [secondsToWait, wait] = useCountdown();
  const params = { id: factorId };

  const {
    mutate: send,
    isPending,
    error,
  } = useMutation({
    mutationFn: () => api('POST /auth/v1/factors/:id/challenge', { params, body: {} }),
    onSuccess({ id }) {
      keepSentCode({ factorId, challengeId: id });
      setChallengeId(id);
      wait(SMS_CODE_WAIT_SECONDS);
    },
  });
  useEffect(() => {
    if (sendsAtOnce) send();
  }, [sendsAtOnce, send]);

  async function verify(challenge_id: string, code: string): Promise<void> {
    await auth.openSession('POST /auth/v1/factors/:id/verify', {
      params,
      body: { challenge_id, code },
    });
    keepSentCode(null);
    onVerified?.();
  }

  const failure = error && <Alert tone="error">{error.message}</Alert>;
  if (!challengeId) {
    return (
      <div className={styles.stack}>
        <p>Nous allons envoyer un code au {recipient}.</p>
        {failure}
        <Button size="lg" fullWidth loading={isPending} onClick={() => send()}>
          Recevoir un code par SMS
        </Button>
      </div>
    );
  }
  return (
    <div className={styles.stack}>
      <CodeForm key={challengeId} onSubmit={(code) => verify(challengeId, code)}>
        <p>Un code vient d’être envoyé au {recipient}. Il est valable 5&nbsp;minutes.</p>
      </CodeForm>
      {failure}
      <Button
        variant="ghost"
        loading={isPending}
        disabled={secondsToWait > 0}
        onClick={() => send()}
      >
        Renvoyer un code{secondsToWait > 0 && ` (${secondsToWait}\u00a0s)`}
      </Button>
    </div>
  );
}
