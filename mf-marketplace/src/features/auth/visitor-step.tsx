import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ProviderButtons } from '../identities/provider-buttons';
import { AccountChoice } from './account-choice';
import { authAddress, type AuthPlace } from './auth-address';
import { ClientSignUpForm } from './client-sign-up-form';
import { ForgotPasswordForm } from './forgot-password-form';
import { PAYMENT_CANCELLED } from './payment-wording';
import { ReferralNotice } from './referral-notice';
import { ResetPasswordForm } from './reset-password-form';
import { SignInForm } from './sign-in-form';
import { TermsConsent } from './terms-consent';

/** Every form of /auth but the professional's. */
export function VisitorStep(place: AuthPlace): ReactElement {
  const { signUpAs, next, recovery, referral, payment } = place;
  if (recovery) return recovery === 'forgot' ? <ForgotPasswordForm /> : <ResetPasswordForm />;
  if (signUpAs === 'client') {
    return (
      <>
        <ClientSignUpForm />
        <ProviderButtons next={next} />
      </>
    );
  }
  if (signUpAs) {
    return (
      <>
        {referral && <ReferralNotice code={referral} />}
        <AccountChoice next={next} referral={referral} />
      </>
    );
  }
  return (
    <>
      {payment === 'cancelled' && <Alert tone="error">{PAYMENT_CANCELLED}</Alert>}
      {payment && <Alert>Connectez-vous pour terminer votre inscription.</Alert>}
      <SignInForm />
      <ProviderButtons next={next}>
        <TermsConsent />
      </ProviderButtons>
    </>
  );
}

export function OtherWay({ signUpAs, next, recovery, referral, resume }: AuthPlace): ReactElement {
  const signIn = authAddress({ next, referral, resume: resume ?? signUpAs === 'professional' });
  if (recovery) return <Link to={signIn}>Retour à la connexion</Link>;
  if (signUpAs)
    return (
      <>
        Déjà un compte&nbsp;? <Link to={signIn}>Connectez-vous</Link>
      </>
    );
  return (
    <>
      Pas encore de compte&nbsp;?{' '}
      <Link to={authAddress({ signUpAs: 'undecided', next, referral })}>Créer un compte</Link>
    </>
  );
}
