import type { SessionUser } from '@belle-heure/contracts';
import { usePageMeta, useSession } from '@belle-heure/remote-kit';
import { Alert, Container, Illustration } from '@belle-heure/ui';
import { ChevronLeft } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { namesSlot } from '../booking/visit-address';
import {
  authAddress,
  proStepAddress,
  readAuthPlace,
  type AuthPlace,
  type ProStep,
} from './auth-address';
import { HEADINGS } from './auth-headings';
import styles from './auth-page.module.css';
import { FormSkeleton } from './form-skeleton';
import { proStepOf } from './pro-step';
import { useWayOut } from './use-way-out';
import { OtherWay, VisitorStep } from './visitor-step';

// It alone needs the phone numbering plans.
const ProSignUp = lazy(() => import('../pro-sign-up/pro-sign-up'));
const PendingStep = lazy(() => import('../factors/pending-step'));

function previousStep(
  place: AuthPlace,
  step: ProStep | undefined,
  user: SessionUser | undefined,
): string | undefined {
  const { signUpAs, next, referral } = place;
  // An owner's details are on the server by now.
  if (step && step > 2 && !user?.providerId) return proStepAddress(place, step - 1);
  if (user || !signUpAs || signUpAs === 'undecided') return undefined;
  return authAddress({ signUpAs: 'undecided', next, referral });
}

export default function AuthPage(): ReactElement {
  const [query] = useSearchParams();
  const place = readAuthPlace(query);
  const { signUpAs, next, recovery, payment } = place;
  const session = useSession();
  const pending = session.status === 'anonymous' && !recovery ? session.pending : undefined;
  // Someone who is signed in may have forgotten their password too.
  const user = session.status === 'signed-in' && !recovery ? session.user : undefined;
  const loading = session.status === 'loading';
  const step = loading && payment ? 5 : proStepOf(place, user);
  useWayOut(step ? undefined : user, place);

  const view = step ?? (signUpAs === 'professional' ? 2 : (recovery ?? signUpAs ?? 'signIn'));
  const { title, lead, picture } = HEADINGS[pending ? 'secondFactor' : view];
  usePageMeta({ title, noIndex: true });

  // The link that led to a step disappears with the step before it.
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(title);
  useEffect(() => {
    if (shownStep.current === title) return;
    shownStep.current = title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);

  const previous = previousStep(place, step, user);
  return (
    <Container className={styles.page}>
      <div className={styles.column}>
        <div>
          {!pending && previous && (
            <Link to={previous} className={styles.back}>
              <ChevronLeft size={16} aria-hidden />
              Retour
            </Link>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p className={styles.lead}>{lead}</p>
          {!pending && step && (
            <progress value={step} max={5} aria-hidden className={styles.progress} />
          )}
        </div>
        {next && namesSlot(next) && (
          <Alert>Vous reviendrez à votre rendez-vous juste après, pour le confirmer.</Alert>
        )}
        {/* No form is in the server's HTML: sent before hydration, it would put a password in the address. */}
        <Suspense fallback={<FormSkeleton />}>
          {loading || (user && !step) ? (
            <FormSkeleton />
          ) : pending ? (
            <PendingStep {...pending} />
          ) : step ? (
            <ProSignUp place={place} step={step} user={user} />
          ) : (
            <VisitorStep {...place} />
          )}
        </Suspense>
        {!pending && !user && (
          <p className={styles.other}>
            <OtherWay {...place} />
          </p>
        )}
      </div>
      <Illustration src={picture} className={styles.picture} />
    </Container>
  );
}
