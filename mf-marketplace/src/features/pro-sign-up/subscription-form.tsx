import { line, planSchema, type SessionUser } from '@belle-heure/contracts';
import { Alert, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { FormProvider } from 'react-hook-form';
import { z } from 'zod';
import { AccountFields } from '../auth/account-fields';
import { AuthForm } from '../auth/auth-form';
import styles from '../auth/auth-form.module.css';
import { TermsConsent } from '../auth/terms-consent';
import { useAccountRules } from '../auth/use-account-rules';
import { useSignUp } from '../auth/use-sign-up';
import { AccountRecap } from './account-recap';
import { PlanChoice } from './plan-choice';
import { useCheckout } from './use-checkout';
import { useRegistration } from './use-registration';
import { useStepForm, type StepProps } from './use-step-form';

const orderSchema = z.object({ plan: planSchema, referralCode: line(40) });

interface SubscriptionFormProps extends StepProps {
  user: SessionUser | undefined;
}

export function SubscriptionForm({ user, ...props }: SubscriptionFormProps): ReactElement {
  const { accountSchema } = useAccountRules();
  const schema = user ? orderSchema : orderSchema.extend(accountSchema.shape);
  const form = useStepForm(props, (draft) => schema.safeParse(draft).error?.issues ?? []);
  const register = useRegistration(user);
  const checkout = useCheckout(form);
  const { suggestion, ...signUp } = useSignUp(
    form,
    async (draft) => {
      await register(draft);
      await checkout.open(draft);
    },
    user && 'Erreur lors de la création du profil. Veuillez réessayer.',
  );

  return (
    <FormProvider {...form}>
      <AuthForm {...signUp} submitLabel="Passer au paiement">
        {user ? <AccountRecap user={user} /> : <AccountFields suggestion={suggestion} />}
        <PlanChoice />
        <TextField
          {...form.register('referralCode')}
          label="Code de parrainage"
          optional
          autoComplete="off"
          autoCapitalize="characters"
          error={form.formState.errors.referralCode?.message}
        />
        <p className={styles.consent}>
          Le paiement se fait par carte, sur la page sécurisée de Stripe. L’abonnement se renouvelle
          automatiquement, et se résilie depuis votre espace.
        </p>
        <TermsConsent />
        {checkout.failed && (
          <Alert tone="error">
            <p>
              <strong>Erreur lors du paiement</strong>
            </p>
            <p>Votre compte est créé. Vous pouvez réessayer dans un instant.</p>
          </Alert>
        )}
      </AuthForm>
    </FormProvider>
  );
}
