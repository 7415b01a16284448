import type { ServerFrame } from '@belle-heure/contracts';
import { useHost, useSession } from '@belle-heure/remote-kit';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { connectionOf, NOT_CONNECTED, type Connection, type LiveState } from './connection';

const listenToNothing = () => (): void => undefined;

function useConnection(): Connection | undefined {
  const host = useHost();
  const session = useSession();
  return session.status === 'signed-in' ? connectionOf(host, session.user.id) : undefined;
}

export function useLiveState(): LiveState {
  const connection = useConnection();
  return useSyncExternalStore(
    connection?.listen ?? listenToNothing,
    () => connection?.state ?? NOT_CONNECTED,
  );
}

export function useFrames(onFrame: (frame: ServerFrame) => void): void {
  const connection = useConnection();
  const handle = useEffectEvent(onFrame);
  useEffect(() => connection?.listen((frame) => frame && handle(frame)), [connection]);
}
