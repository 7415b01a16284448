import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, ButtonLink, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { isDeadLink } from '../mail-links/dead-link';
import { accountSchema } from './account-schema';
import { authAddress } from './auth-address';
import { AuthForm } from './auth-form';
import formStyles from './auth-form.module.css';
import pageStyles from './auth-page.module.css';
import { NewPasswordField } from './new-password-field';
import { showByField } from './sign-up-refusal';
import { useAuthAttempt } from './use-auth-attempt';

const schema = accountSchema.pick({ password: true });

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
  return (
    <Loading>
      <Skeleton className={pageStyles.skeleton} />
    </Loading>
  );
}

interface FieldsProps {
  token: string;
  email: string;
  onDead: () => void;
}

function Fields({ token, email, onDead }: FieldsProps): ReactElement {
  const { auth, navigate, notify } = useShell();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const form = useForm({ resolver: zodResolver(schema) });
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
