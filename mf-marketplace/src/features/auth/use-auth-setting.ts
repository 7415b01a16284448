import type { AuthSettings } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useAuthSetting<Name extends keyof AuthSettings>(
  name: Name,
): UseQueryResult<AuthSettings[Name]> {
  const api = useApi();
  return useQuery({
    queryKey: ['auth-settings'],
    queryFn: ({ signal }) => api('GET /auth/v1/settings', { signal }),
    select: (settings) => settings[name],
    staleTime: Infinity,
  });
}
