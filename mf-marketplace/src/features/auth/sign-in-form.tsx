import { emailSchema, passwordSchema } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { PasswordField, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { authAddress, readAuthPlace } from './auth-address';
import { AuthForm } from './auth-form';
import styles from './auth-form.module.css';
import { useAuthAttempt } from './use-auth-attempt';

const schema = z.object({ email: emailSchema, password: passwordSchema });

export function SignInForm(): ReactElement {
  const { auth } = useShell();
  const [query] = useSearchParams();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const {
    register,
    handleSubmit,
    formState: { errors, isSubmitting },
  } = useForm({ resolver: standardSchemaResolver(schema) });
  // No field is blamed: that would tell which addresses have an account.
  const signIn = handleSubmit((credentials) =>
    attempt.run(
      () => auth.signIn(credentials),
      () => false,
    ),
  );

  return (
    <AuthForm
      attempt={attempt}
      submitLabel="Se connecter"
      submitting={isSubmitting}
      onSubmit={signIn}
    >
      <TextField
        {...register('email')}
        label="Adresse email"
        type="email"
        autoComplete="email"
        required
        error={errors.email?.message}
      />
      <PasswordField
        {...register('password')}
        label="Mot de passe"
        autoComplete="current-password"
        required
        error={errors.password?.message}
      />
      <Link
        to={authAddress({ ...readAuthPlace(query), recovery: 'forgot' })}
        className={styles.forgot}
      >
        Mot de passe oublié&nbsp;?
      </Link>
    </AuthForm>
  );
}
