import type { AuthUser } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const AUTH_USER_KEY = ['auth-user'];

export function useAuthUser(): UseQueryResult<AuthUser> {
  const api = useApi();
  return useQuery({
    queryKey: AUTH_USER_KEY,
    queryFn: ({ signal }) => api('GET /auth/v1/user', { signal }),
  });
}
