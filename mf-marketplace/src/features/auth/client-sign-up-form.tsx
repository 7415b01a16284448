import { referralSourceSchema } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { AccountFields } from './account-fields';
import { AuthForm } from './auth-form';
import { ReferralSourceField } from './referral-source-field';
import { TermsConsent } from './terms-consent';
import { useAccountRules } from './use-account-rules';
import { useSignUp } from './use-sign-up';

export function ClientSignUpForm(): ReactElement {
  const { auth } = useShell();
  const schema = useAccountRules().accountSchema.extend({ referralSource: referralSourceSchema });
  const form = useForm({ resolver: standardSchemaResolver(schema) });
  const { suggestion, ...signUp } = useSignUp(
    form,
    ({ email, password, username, referralSource }) =>
      auth.signUp({ email, password, data: { username, referral_source: referralSource } }),
  );
  return (
    <FormProvider {...form}>
      <AuthForm {...signUp} submitLabel="Créer mon compte">
        <AccountFields suggestion={suggestion} />
        <ReferralSourceField />
        <TermsConsent />
      </AuthForm>
    </FormProvider>
  );
}
