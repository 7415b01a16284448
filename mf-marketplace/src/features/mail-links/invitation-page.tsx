import type { Invitation } from '@belle-heure/contracts';
import { PageSkeleton, useApi, usePageMeta, useSession } from '@belle-heure/remote-kit';
import { ButtonLink, Container, ErrorState } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import styles from '../auth/auth-page.module.css';
import { SignInForm } from '../auth/sign-in-form';
import { DeadLink, isDeadLink } from './dead-link';
import { InvitedSignUpForm } from './invited-sign-up-form';
import { JoinTeam } from './join-team';
import { LinkPage } from './link-page';

const TITLE = 'Rejoindre une équipe';

export default function InvitationPage(): ReactElement {
  return <LinkPage title={TITLE}>{(token) => <InvitationOf token={token} />}</LinkPage>;
}

function InvitationOf({ token }: { token: string }): ReactElement {
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api('POST /api/identity/invitation/read', { body: { token } }),
    gcTime: 0,
  });
  if (isDeadLink(error)) {
    return (
      <DeadLink
        error={error}
        advice="Si vous avez déjà rejoint l’équipe, ouvrez l’agenda. Sinon, demandez une nouvelle invitation à votre établissement."
        action={<ButtonLink to="/pro/dashboard">Ouvrir l’agenda</ButtonLink>}
      />
    );
  }
  if (data) return <Offer token={token} invitation={data} />;
  if (!error) return <PageSkeleton />;
  return (
    <ErrorState
      title="L’invitation n’a pas pu être chargée"
      headingLevel={1}
      onRetry={() => void refetch()}
    >
      {error.message}
    </ErrorState>
  );
}

function Offer({ token, invitation }: { token: string; invitation: Invitation }): ReactElement {
  const { email, establishmentName, hasAccount } = invitation;
  const session = useSession();
  usePageMeta({ title: TITLE, noIndex: true });
  return (
    <Container className={styles.alone}>
      <div className={styles.column}>
        <div>
          <h1 tabIndex={-1}>Rejoindre {establishmentName}</h1>
          <p className={styles.lead}>
            Vous retrouverez l’agenda, les réservations et les clients de l’établissement.
          </p>
        </div>
        {session.status === 'signed-in' && (
          <JoinTeam token={token} email={email} user={session.user} />
        )}
        {session.status === 'anonymous' &&
          (hasAccount ? (
            <>
              <p>Vous avez déjà un compte avec l’adresse {email}. Connectez-vous pour accepter.</p>
              <SignInForm />
            </>
          ) : (
            <InvitedSignUpForm token={token} email={email} />
          ))}
      </div>
    </Container>
  );
}
