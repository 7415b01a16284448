import type { Page, PublicService } from '@belle-heure/contracts';
import { useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useSuspenseQuery } from '@tanstack/react-query';
import { nullIfMissing } from '../establishment/queries';

export type ServiceDetail = ApiResponse<'GET /api/catalogue/services/:id'>;

/** Null when there is no such service, or when the id is not even one. */
export function useService(id: string): ServiceDetail | null {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['service', id],
    queryFn: () => api('GET /api/catalogue/services/:id', { params: { id } }).catch(nullIfMissing),
  }).data;
}

export function useProviderServices(provider: string, pageSize: number): Page<PublicService> {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['provider-services', provider, pageSize],
    queryFn: () => api('GET /api/catalogue/services', { query: { provider, pageSize } }),
  }).data;
}
