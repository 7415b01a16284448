import type { Role, SessionUser } from '@belle-heure/contracts';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { proStepAddress, type AuthPlace } from './auth-address';

/** Billing's silence must not keep a salon from its agenda. */
const BILLING_WAIT_MS = 3000;

const HOMES: Record<Role, string> = {
  user: '/dashboard',
  professional: '/pro/dashboard',
  admin: '/admin',
};

/** Leads on someone who is signed in. An owner who left before paying resumes their sign-up. */
export function useWayOut(user: SessionUser | undefined, place: AuthPlace): void {
  const api = useApi();
  const { navigate } = useShell();
  const mayOwe = user?.providerRole === 'owner' && !place.next;
  const { data, isPending } = useQuery({
    queryKey: ['standing-at-sign-in', user?.id],
    queryFn: () =>
      api('GET /api/billing/pro/subscription', { signal: AbortSignal.timeout(BILLING_WAIT_MS) }),
    enabled: mayOwe,
    retry: false,
    gcTime: 0,
  });

  const home = HOMES[user?.role ?? 'user'];
  const wayOut = place.next ?? (data?.standing === 'none' ? proStepAddress(place, 5) : home);
  const ready = user !== undefined && !(mayOwe && isPending);
  useEffect(() => {
    if (ready) navigate(wayOut, { replace: true });
  }, [ready, wayOut, navigate]);
}
