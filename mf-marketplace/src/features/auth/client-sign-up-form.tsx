import { useShell } from '@belle-heure/remote-kit';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { AccountFields } from './account-fields';
import { accountSchema } from './account-schema';
import { AuthForm } from './auth-form';
import { useSignUp } from './use-sign-up';

export function ClientSignUpForm(): ReactElement {
  const { auth } = useShell();
  const form = useForm({ resolver: zodResolver(accountSchema) });
  const { suggestion, ...signUp } = useSignUp(
    form,
    ({ email, password, username, referralSource }) =>
      auth.signUp({ email, password, data: { username, referral_source: referralSource } }),
  );
  return (
    <FormProvider {...form}>
      <AuthForm {...signUp} submitLabel="Créer mon compte">
        <AccountFields suggestion={suggestion} />
      </AuthForm>
    </FormProvider>
  );
}
