import type { Page, PublicService } from '@belle-heure/contracts';
import { ApiError, useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useSuspenseQuery } from '@tanstack/react-query';

export type ServiceDetail = ApiResponse<'GET /api/catalogue/services/:id'>;

/** Null when there is no such service, or when the id is not even one. */
export function useService(id: string): ServiceDetail | null {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['service', id],
    queryFn: () =>
      api('GET /api/catalogue/services/:id', { params: { id } }).catch((error: unknown) => {
        if (error instanceof ApiError && [400, 404, 414, 422].includes(error.status)) return null;
        throw error;
      }),
  }).data;
}

export function useProviderServices(provider: string, pageSize: number): Page<PublicService> {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['provider-services', provider, pageSize],
    queryFn: () => api('GET /api/catalogue/services', { query: { provider, pageSize } }),
  }).data;
}
