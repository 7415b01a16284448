import { usePageMeta, useSession, useShell } from '@belle-heure/remote-kit';
import { Alert, Container, Illustration, CAMEOS, Loading, Skeleton } from '@belle-heure/ui';
import { ChevronLeft } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { namesSlot } from '../booking/visit-address';
import { ProviderButtons } from '../identities/provider-buttons';
import { AccountChoice } from './account-choice';
import { authAddress, readAuthPlace, type AuthPlace } from './auth-address';
import styles from './auth-page.module.css';
import { ClientSignUpForm } from './client-sign-up-form';
import { ForgotPasswordForm } from './forgot-password-form';
import { ResetPasswordForm } from './reset-password-form';
import { SignInForm } from './sign-in-form';
import { TermsConsent } from './terms-consent';

// It alone needs the phone numbering plans.
const ProSignUpForm = lazy(() => import('./pro-sign-up-form'));
const PendingStep = lazy(() => import('../factors/pending-step'));

const STEPS = {
  secondFactor: {
    title: 'Vérification en deux étapes',
    lead: 'Confirmez que c’est bien vous.',
    picture: CAMEOS.wavyHair,
  },
  signIn: {
    title: 'Connexion',
    lead: 'Retrouvez vos rendez-vous, ou votre espace professionnel.',
    picture: CAMEOS.wavyHair,
  },
  forgot: {
    title: 'Mot de passe oublié',
    lead: 'Indiquez votre adresse\u00a0: vous recevrez un lien pour en choisir un nouveau.',
    picture: CAMEOS.wavyHair,
  },
  reset: {
    title: 'Nouveau mot de passe',
    lead: 'Vos autres appareils seront déconnectés.',
    picture: CAMEOS.wavyHair,
  },
  undecided: {
    title: 'Créer un compte',
    lead: 'Étape 1 sur 2\u00a0: vous êtes…',
    picture: CAMEOS.turban,
  },
  client: {
    title: 'Votre compte client',
    lead: 'Étape 2 sur 2\u00a0: vos identifiants.',
    picture: CAMEOS.turban,
  },
  professional: {
    title: 'Votre compte professionnel',
    lead: 'Étape 2 sur 2\u00a0: votre établissement et vos identifiants.',
    picture: CAMEOS.salonChair,
  },
};

export default function AuthPage(): ReactElement {
  const [query] = useSearchParams();
  const place = readAuthPlace(query);
  const { signUpAs, next, recovery, referral } = place;
  const session = useSession();
  const pending = session.status === 'anonymous' && !recovery ? session.pending : undefined;
  const { title, lead, picture } =
    STEPS[pending ? 'secondFactor' : (recovery ?? signUpAs ?? 'signIn')];
  usePageMeta({ title, noIndex: true });

  const { navigate } = useShell();
  // Someone who is signed in may have forgotten their password too.
  const role = session.status === 'signed-in' && !recovery ? session.user.role : undefined;
  useEffect(() => {
    if (role)
      navigate(next ?? (role === 'professional' ? '/pro/dashboard' : '/dashboard'), {
        replace: true,
      });
  }, [role, next, navigate]);

  // The link that led to a step disappears with the step before it.
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(title);
  useEffect(() => {
    if (shownStep.current !== title) heading.current?.focus();
    shownStep.current = title;
  }, [title]);

  const skeleton = (
    <Loading>
      <Skeleton className={styles.skeleton} />
    </Loading>
  );
  return (
    <Container className={styles.page}>
      <div className={styles.column}>
        <div>
          {!pending && signUpAs && signUpAs !== 'undecided' && (
            <Link
              to={authAddress({ signUpAs: 'undecided', next, referral })}
              className={styles.back}
            >
              <ChevronLeft size={16} aria-hidden />
              Retour
            </Link>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p className={styles.lead}>{lead}</p>
        </div>
        {next && namesSlot(next) && (
          <Alert>Vous reviendrez à votre rendez-vous juste après, pour le confirmer.</Alert>
        )}
        {/* No form is in the server's HTML: sent before hydration, it would put a password in the address. */}
        <Suspense fallback={skeleton}>
          {session.status === 'loading' || role ? (
            skeleton
          ) : pending ? (
            <PendingStep {...pending} />
          ) : (
            <Step {...place} />
          )}
        </Suspense>
        {!pending && (
          <p className={styles.other}>
            <OtherWay {...place} />
          </p>
        )}
      </div>
      <Illustration src={picture} className={styles.picture} />
    </Container>
  );
}

function OtherWay({ signUpAs, next, recovery, referral }: AuthPlace): ReactElement {
  const signIn = authAddress({ next, referral });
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

function Step({ signUpAs, next, recovery, referral }: AuthPlace): ReactElement {
  if (recovery) return recovery === 'forgot' ? <ForgotPasswordForm /> : <ResetPasswordForm />;
  switch (signUpAs) {
    case undefined:
      return (
        <>
          <SignInForm />
          <ProviderButtons next={next}>
            <TermsConsent />
          </ProviderButtons>
        </>
      );
    case 'undecided':
      return <AccountChoice next={next} referral={referral} />;
    case 'client':
      return (
        <>
          <ClientSignUpForm />
          <ProviderButtons next={next} />
        </>
      );
    case 'professional':
      return <ProSignUpForm />;
  }
}
