import {
  createApi,
  signedTransport,
  useHost,
  type Api,
  type ApiResponse,
} from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';

export type FactorStatus = ApiResponse<'GET /api/identity/me/second-factor'>;

export const FACTOR_STATUS_KEY = ['factor-status'];

/** Unlike `useApi`, it works for a sign-in that still owes its second factor. */
export function useFactorApi(): Api {
  const { auth, renewAccessToken } = useHost().shell;
  return useMemo(
    () =>
      createApi(signedTransport({ getAccessToken: auth.getFirstFactorToken, renewAccessToken })),
    [auth, renewAccessToken],
  );
}

export function useFactorStatus(): UseQueryResult<FactorStatus> {
  const api = useFactorApi();
  return useQuery({
    queryKey: FACTOR_STATUS_KEY,
    queryFn: ({ signal }) => api('GET /api/identity/me/second-factor', { signal }),
  });
}
