import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { IdentityProvider } from './provider-trip';

export function useProviders(): UseQueryResult<IdentityProvider[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['identity-providers'],
    queryFn: async ({ signal }) => (await api('GET /auth/v1/settings', { signal })).providers,
    staleTime: Infinity,
  });
}
