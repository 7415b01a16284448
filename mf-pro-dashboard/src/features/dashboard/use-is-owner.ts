import { useSession } from '@belle-heure/remote-kit';

/** False for a staff member, who sees the agenda and the clients but no settings. */
export function useIsOwner(): boolean {
  const session = useSession();
  return session.status === 'signed-in' && session.user.providerRole === 'owner';
}
