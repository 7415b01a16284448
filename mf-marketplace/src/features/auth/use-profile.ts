import type { Profile } from '@belle-heure/contracts';
import { useApi, useSession } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const PROFILE_KEY = ['profile'];

export function useProfile(): UseQueryResult<Profile> {
  const api = useApi();
  const session = useSession();
  return useQuery({
    queryKey: PROFILE_KEY,
    queryFn: ({ signal }) => api('GET /api/identity/me', { signal }),
    enabled: session.status === 'signed-in',
  });
}
