import type { PublicAgenda } from '@belle-heure/contracts';
import { ApiError, useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useSuspenseQuery } from '@tanstack/react-query';

export type EstablishmentDetail = ApiResponse<'GET /api/catalogue/establishment-pages/:slug'>;

/** Turns "no such thing" into null, also when the address could not even name one. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && [400, 404, 414, 422].includes(error.status)) return null;
  throw error;
}

export function useEstablishment(slug: string): EstablishmentDetail | null {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['establishment-page', slug],
    queryFn: () =>
      api('GET /api/catalogue/establishment-pages/:slug', { params: { slug } }).catch(
        nullIfMissing,
      ),
  }).data;
}

/** Null when booking does not answer: an error would cost the whole page its server rendering. */
export function useAgendaIfAny(id: string): PublicAgenda | null {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['agenda-if-any', id],
    queryFn: () => api('GET /api/booking/establishments/:id', { params: { id } }).catch(() => null),
  }).data;
}
