import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, ButtonLink, ErrorState } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { isDeadLink } from '../mail-links/dead-link';
import { authAddress } from './auth-address';
import { AuthForm } from './auth-form';
import formStyles from './auth-form.module.css';
import { FormSkeleton } from './form-skeleton';
import { NewPasswordField } from './new-password-field';
import { showByField } from './sign-up-refusal';
import { useAccountRules } from './use-account-rules';
import { useAuthAttempt } from './use-auth-attempt';

/** Opening the link only reads it, since mail scanners open every link. */
export function ResetPasswordForm(): ReactElement {
  const api = useApi();
  const token = useLocation().hash.slice(1);
  const { data, error, refetch } = useQuery({
    queryKey: ['password-reset', token],
    queryFn: ({ signal }) =>
      api('POST /api/identity/password-reset/read', { body: { token }, signal }),
    gcTime: 0,
  });

  if (isDeadLink(error)) {
    return (
      <div className={formStyles.form}>
        <Alert tone="warning">{error.message}</Alert>
        <ButtonLink to={authAddress({ recovery: 'forgot' })} size="lg" fullWidth>
          Demander un nouveau lien
        </ButtonLink>
      </div>
    );
  }
  if (data)
    return <Fields key={token} token={token} email={data.email} onDead={() => void refetch()} />;
  if (error) return <ErrorState onRetry={() => void refetch()} />;
  return <FormSkeleton />;
}

interface FieldsProps {
  token: string;
  email: string;
  onDead: () => void;
}

function Fields({ token, email, onDead }: FieldsProps): ReactElement {
  const { auth, navigate, notify } = useShell();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const schema = useAccountRules().accountSchema.pick({ password: true });
  const form = useForm({ resolver: standardSchemaResolver(schema) });
  const { errors, isSubmitting } = form.formState;

  async function reset(password: string): Promise<void> {
    await auth.openSession('POST /api/identity/password-reset', { body: { token, password } });
    notify({ tone: 'success', message: 'Votre mot de passe a été modifié.' });
    // It asks for the second factor if one is owed, and otherwise leads on.
    navigate('/auth', { replace: true });
  }

  const onSubmit = form.handleSubmit(({ password }) =>
    attempt.run(
      () => reset(password),
      (error) => {
        if (isDeadLink(error)) onDead();
        return showByField(form, error);
      },
    ),
  );
  return (
    <AuthForm
      attempt={attempt}
      submitLabel="Enregistrer et me connecter"
      submitting={isSubmitting}
      onSubmit={onSubmit}
    >
      <p className={formStyles.account}>
        Compte&nbsp;: <strong>{email}</strong>
      </p>
      <NewPasswordField
        email={email}
        field={form.register('password')}
        error={errors.password?.message}
      />
    </AuthForm>
  );
}
