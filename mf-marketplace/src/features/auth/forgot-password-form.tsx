import { emailSchema } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { waitSentence } from './attempt-alerts';
import { AuthForm } from './auth-form';
import styles from './auth-form.module.css';
import { showByField } from './sign-up-refusal';
import { useAuthAttempt } from './use-auth-attempt';
import { useCountdown } from './use-countdown';

const RETRY_SECONDS = 60;
const schema = z.object({ email: emailSchema });

export function ForgotPasswordForm(): ReactElement {
  const api = useApi();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const [sent, setSent] = useState(false);
  const [secondsToWait, wait] = useCountdown();
  const form = useForm({ resolver: standardSchemaResolver(schema) });
  const { errors, isSubmitting } = form.formState;

  async function recover(body: z.output<typeof schema>): Promise<void> {
    setSent(false);
    await api('POST /auth/v1/recover', { body });
    setSent(true);
    wait(RETRY_SECONDS);
  }

  return (
    <AuthForm
      attempt={attempt}
      submitLabel={sent ? 'Renvoyer le lien' : 'Envoyer le lien'}
      submitting={isSubmitting}
      disabled={secondsToWait > 0}
      onSubmit={form.handleSubmit((body) =>
        attempt.run(
          () => recover(body),
          (error) => showByField(form, error),
        ),
      )}
    >
      <TextField
        {...form.register('email')}
        label="Adresse email"
        type="email"
        autoComplete="email"
        required
        error={errors.email?.message}
      />
      {sent && (
        <Alert tone="success">
          <p>
            <strong>Un email de réinitialisation vous a été envoyé.</strong>
          </p>
          <p>
            Il n’arrive que si cette adresse a un compte, et son lien est valable une heure. Pensez
            à regarder dans vos courriers indésirables.
          </p>
        </Alert>
      )}
      {secondsToWait > 0 && (
        <p role="timer" className={styles.consent}>
          {waitSentence(secondsToWait)}
        </p>
      )}
    </AuthForm>
  );
}
