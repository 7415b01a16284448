import { useApi, useShell } from '@belle-heure/remote-kit';
import { PasswordField, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { AuthForm } from '../auth/auth-form';
import { TermsConsent } from '../auth/terms-consent';
import { useAccountRules } from '../auth/use-account-rules';
import { useSignUp } from '../auth/use-sign-up';

export function InvitedSignUpForm({
  token,
  email,
}: {
  token: string;
  email: string;
}): ReactElement {
  const api = useApi();
  const { auth, navigate } = useShell();
  const { accountSchema, passwordHint } = useAccountRules();
  const schema = accountSchema.pick({ password: true });
  const form = useForm({ resolver: standardSchemaResolver(schema) });
  const { attempt, submitting, onSubmit } = useSignUp(form, async ({ password }) => {
    await api('POST /api/identity/invitation/sign-up', { body: { token, password } });
    // The account exists by now: if signing in fails, the dashboard asks for it again.
    await auth.signIn({ email, password }).catch(() => undefined);
    navigate('/pro/dashboard', { replace: true });
  });
  const error = form.formState.errors.password?.message;
  return (
    <AuthForm {...{ attempt, submitting, onSubmit }} submitLabel="Créer mon compte">
      <TextField label="Adresse email" type="email" autoComplete="email" value={email} readOnly />
      <PasswordField
        {...form.register('password')}
        label="Mot de passe"
        autoComplete="new-password"
        required
        hint={error ? undefined : passwordHint}
        error={error}
      />
      <TermsConsent />
    </AuthForm>
  );
}
