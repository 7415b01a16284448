import { TextField } from '@belle-heure/ui';
import { useRef, useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { AuthForm } from '../auth/auth-form';
import { useAuthAttempt } from '../auth/use-auth-attempt';
import styles from './factors.module.css';

const FIELDS = {
  digits: { label: 'Code à 6 chiffres', inputMode: 'numeric', autoComplete: 'one-time-code' },
  recovery: { label: 'Code de secours', autoCapitalize: 'characters', autoComplete: 'off' },
} as const;

interface CodeFormProps {
  kind?: keyof typeof FIELDS;
  /** False under a QR code, which a phone's keyboard would hide. */
  takesFocus?: boolean;
  onSubmit: (code: string) => Promise<unknown>;
  children: ReactNode;
}

export function CodeForm({
  kind = 'digits',
  takesFocus = true,
  onSubmit,
  children,
}: CodeFormProps): ReactElement {
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const field = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  const [submitting, setSubmitting] = useState(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setError(undefined);
    setSubmitting(true);
    await attempt.run(
      () => onSubmit(field.current?.value ?? ''),
      ({ status, fieldErrors, message }) => {
        if (status !== 400 && status !== 422) return false;
        setError(fieldErrors.code?.[0] ?? message);
        field.current?.focus();
        field.current?.select();
        return true;
      },
    );
    setSubmitting(false);
  }

  return (
    <AuthForm attempt={attempt} submitLabel="Vérifier" submitting={submitting} onSubmit={submit}>
      {children}
      <TextField
        {...FIELDS[kind]}
        ref={field}
        name="code"
        required
        autoFocus={takesFocus}
        spellCheck={false}
        maxLength={30}
        error={error}
        className={styles.code}
      />
    </AuthForm>
  );
}
