import type { RemoteEntry, SessionState } from '@belle-heure/contracts';

/** Whether this browser may download a remote. The services guard its data on their own. */
export function admits({ role }: RemoteEntry, session: SessionState): boolean {
  return !role || (session.status === 'signed-in' && session.user.role === role);
}
