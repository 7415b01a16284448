import { Button } from '@belle-heure/ui';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import { AttemptAlerts } from './attempt-alerts';
import styles from './auth-form.module.css';
import type { AuthAttempt } from './use-auth-attempt';

interface AuthFormProps {
  attempt: AuthAttempt;
  submitLabel: string;
  submitting: boolean;
  /** For a wait that is not a refusal. */
  disabled?: boolean;
  onSubmit: (event: SubmitEvent) => Promise<unknown>;
  children: ReactNode;
}

export function AuthForm(props: AuthFormProps): ReactElement {
  const { attempt, submitLabel, submitting, disabled = false, onSubmit, children } = props;
  return (
    <form noValidate onSubmit={(event) => void onSubmit(event)} className={styles.form}>
      {children}
      <AttemptAlerts {...attempt} />
      <Button
        type="submit"
        size="lg"
        fullWidth
        loading={submitting}
        disabled={disabled || attempt.secondsToWait > 0}
      >
        {submitLabel}
      </Button>
    </form>
  );
}
