import type {
  EstablishmentFields,
  HomeVisitSettings,
  OwnEstablishment,
  OwnHomeVisitSettings,
} from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ESTABLISHMENT, retryUntilReady } from '../dashboard/queries';

const HOME_VISITS = ['home-visits'];

export function useSaveEstablishment(): UseMutationResult<
  OwnEstablishment,
  Error,
  Partial<EstablishmentFields>
> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('PATCH /api/catalogue/pro/establishment', { body }),
    onSuccess: (saved) => client.setQueryData(ESTABLISHMENT, saved),
  });
}

export function useHomeVisitSettings(enabled = true): UseQueryResult<OwnHomeVisitSettings> {
  const api = useApi();
  return useQuery({
    queryKey: HOME_VISITS,
    queryFn: ({ signal }) => api('GET /api/booking/pro/home-visits', { signal }),
    retry: retryUntilReady,
    enabled,
  });
}

export function useSaveHomeVisitSettings(): UseMutationResult<
  OwnHomeVisitSettings,
  Error,
  HomeVisitSettings
> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('PUT /api/booking/pro/home-visits', { body }),
    onSuccess: (saved) => client.setQueryData(HOME_VISITS, saved),
  });
}
