import type { SessionState } from '@belle-heure/contracts';
import { useCallback, useSyncExternalStore } from 'react';
import { useHost } from '../mounting/host-context';

const LOADING: SessionState = { status: 'loading' };

/** Who is signed in. It is `loading` on the server and during hydration, so that both agree. */
export function useSession(): SessionState {
  const { shell } = useHost();
  const subscribe = useCallback(
    (onChange: () => void) => shell.on('session-changed', onChange),
    [shell],
  );
  return useSyncExternalStore(subscribe, shell.getSession, () => LOADING);
}
