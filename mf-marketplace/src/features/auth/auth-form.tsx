import { Alert, Button } from '@belle-heure/ui';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import styles from './auth-form.module.css';
import type { AuthAttempt } from './use-auth-attempt';

interface AuthFormProps {
  attempt: AuthAttempt;
  submitLabel: string;
  submitting: boolean;
  onSubmit: (event: SubmitEvent) => Promise<unknown>;
  children: ReactNode;
}

export function AuthForm({
  attempt: { failure, secondsToWait },
  submitLabel,
  submitting,
  onSubmit,
  children,
}: AuthFormProps): ReactElement {
  return (
    <form noValidate onSubmit={(event) => void onSubmit(event)} className={styles.form}>
      {children}
      {failure && <Alert tone="error">{failure}</Alert>}
      {secondsToWait > 0 && (
        <Alert tone="warning">
          <span role="timer">
            Veuillez patienter {secondsToWait} {secondsToWait > 1 ? 'secondes' : 'seconde'} avant de
            réessayer.
          </span>
        </Alert>
      )}
      <Button type="submit" size="lg" fullWidth loading={submitting} disabled={secondsToWait > 0}>
        {submitLabel}
      </Button>
    </form>
  );
}
