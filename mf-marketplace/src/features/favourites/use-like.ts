import { useSession, useShell } from '@belle-heure/remote-kit';
import { useEffect } from 'react';
import { authAddress } from '../auth/auth-address';
import { useChooseFavourite } from './queries';

const WAITING = 'belle-heure:waiting-favourite';
/** Long enough to sign up; after that, whoever signs in may be someone else. */
const WAITS_MS = 30 * 60_000;

/** In the tab's storage rather than the address, so that no link can add a favourite. */
function remember(serviceId: string): void {
  try {
    sessionStorage.setItem(WAITING, `${serviceId} ${Date.now() + WAITS_MS}`);
  } catch {
    // Without storage, the heart is pressed again after signing in.
  }
}

function takeWaiting(): string | undefined {
  try {
    const [serviceId, until] = sessionStorage.getItem(WAITING)?.split(' ') ?? [];
    sessionStorage.removeItem(WAITING);
    return Number(until) > Date.now() ? serviceId : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Adds or removes a favourite. A visitor is sent to sign in, and on their return to `comeBackTo`
 * (this page by default) the favourite is added.
 */
export function useLike(): (serviceId: string, liked: boolean, comeBackTo?: string) => void {
  const { status } = useSession();
  const { navigate, notify } = useShell();
  const { mutate } = useChooseFavourite();

  useEffect(() => {
    const serviceId = status === 'signed-in' && takeWaiting();
    if (!serviceId) return;
    const onSuccess = (): void => notify({ tone: 'success', message: 'Ajouté à vos favoris' });
    mutate({ serviceId, liked: true }, { onSuccess });
  }, [status, mutate, notify]);

  return (serviceId, liked, comeBackTo = location.pathname + location.search) => {
    if (status !== 'anonymous') return mutate({ serviceId, liked });
    remember(serviceId);
    notify({ tone: 'error', message: 'Connectez-vous pour ajouter ce service à vos favoris.' });
    navigate(authAddress({ next: comeBackTo }));
  };
}
