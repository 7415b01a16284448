import { MessagePage, PageSkeleton, usePageMeta, useShell } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { Unplug } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';
import { readTrip, type Trip } from './provider-trip';

/** From the code alone: anyone can write a description into an address. */
function refusalOf(code: string | null, trip: Trip | null): string {
  const subject = `La connexion avec ${trip?.providerName}`;
  if (trip && code === 'access_denied') return `${subject} a été annulée.`;
  if (trip && (code === 'provider_unavailable' || code === 'provider_disabled')) {
    return `${subject} est momentanément indisponible. Veuillez réessayer.`;
  }
  return 'Cette demande de connexion a expiré. Veuillez recommencer.';
}

/** /auth asks for any second factor, and then leads on. */
function onwardFrom(trip: Trip | null): string {
  return trip?.purpose === 'link' ? '/securite' : authAddress({ next: trip?.next });
}

export default function ProviderReturnPage(): ReactElement {
  const [query] = useSearchParams();
  const { auth, navigate, notify } = useShell();
  const [failure, setFailure] = useState<{ trip: Trip | null; message: string }>();
  const started = useRef(false);

  useEffect(() => {
    if (started.current) return;
    started.current = true;
    const [trip, code] = [readTrip(), query.get('code')];
    async function finish(): Promise<void> {
      if (!trip || !code) throw new Error(refusalOf(query.get('error_code'), trip));
      await auth.openSession('POST /auth/v1/token', {
        query: { grant_type: 'pkce' },
        body: { auth_code: code, code_verifier: trip.verifier },
      });
      navigate(onwardFrom(trip), { replace: true });
      if (trip.purpose !== 'link') return;
      notify({ tone: 'success', message: `Votre compte ${trip.providerName} est associé.` });
    }
    finish().catch(({ message }: Error) => setFailure({ trip, message }));
  }, [auth, navigate, notify, query]);

  if (!failure) return <Waiting />;
  const linking = failure.trip?.purpose === 'link';
  return (
    <MessagePage
      icon={Unplug}
      title={linking ? 'L’association n’a pas abouti' : 'La connexion n’a pas abouti'}
      status={200}
      actions={
        <ButtonLink to={onwardFrom(failure.trip)} replace>
          {linking ? 'Revenir à mon compte' : 'Revenir à la connexion'}
        </ButtonLink>
      }
    >
      {failure.message}
    </MessagePage>
  );
}

function Waiting(): ReactElement {
  usePageMeta({ title: 'Connexion en cours', noIndex: true });
  return <PageSkeleton />;
}
