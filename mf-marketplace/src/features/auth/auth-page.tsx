import { usePageMeta, useSession, useShell } from '@belle-heure/remote-kit';
import { Alert, Container, Illustration, CAMEOS, Loading, Skeleton } from '@belle-heure/ui';
import { ChevronLeft } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { namesSlot } from '../booking/visit-address';
import { AccountChoice } from './account-choice';
import { authAddress, readAuthPlace, type AuthPlace } from './auth-address';
import styles from './auth-page.module.css';
import { ClientSignUpForm } from './client-sign-up-form';
import { SignInForm } from './sign-in-form';

// It alone needs the phone numbering plans.
const ProSignUpForm = lazy(() => import('./pro-sign-up-form'));

const STEPS = {
  signIn: {
    title: 'Connexion',
    lead: 'Retrouvez vos rendez-vous, ou votre espace professionnel.',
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
  const { signUpAs, next } = readAuthPlace(query);
  const { title, lead, picture } = STEPS[signUpAs ?? 'signIn'];
  usePageMeta({ title, noIndex: true });

  const session = useSession();
  const { navigate } = useShell();
  const role = session.status === 'signed-in' ? session.user.role : undefined;
  useEffect(() => {
    if (role)
      navigate(next ?? (role === 'professional' ? '/pro/dashboard' : '/bookings'), {
        replace: true,
      });
  }, [role, next, navigate]);

  // The link that led to a step disappears with the step before it.
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(signUpAs);
  useEffect(() => {
    if (shownStep.current !== signUpAs) heading.current?.focus();
    shownStep.current = signUpAs;
  }, [signUpAs]);

  const skeleton = (
    <Loading>
      <Skeleton className={styles.skeleton} />
    </Loading>
  );
  return (
    <Container className={styles.page}>
      <div className={styles.column}>
        <div>
          {signUpAs && signUpAs !== 'undecided' && (
            <Link to={authAddress({ signUpAs: 'undecided', next })} className={styles.back}>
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
          {session.status === 'anonymous' ? <Step signUpAs={signUpAs} next={next} /> : skeleton}
        </Suspense>
        <p className={styles.other}>
          {signUpAs ? 'Déjà un compte' : 'Pas encore de compte'}&nbsp;?{' '}
          <Link to={authAddress({ signUpAs: signUpAs ? undefined : 'undecided', next })}>
            {signUpAs ? 'Connectez-vous' : 'Créer un compte'}
          </Link>
        </p>
      </div>
      <Illustration src={picture} className={styles.picture} />
    </Container>
  );
}

function Step({ signUpAs, next }: AuthPlace): ReactElement {
  switch (signUpAs) {
    case undefined:
      return <SignInForm />;
    case 'undecided':
      return <AccountChoice next={next} />;
    case 'client':
      return <ClientSignUpForm />;
    case 'professional':
      return <ProSignUpForm />;
  }
}
