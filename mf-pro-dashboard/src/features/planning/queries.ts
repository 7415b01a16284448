import type {
  AgendaSettings,
  Page,
  Planning,
  StaffMember,
  StrandedBooking,
} from '@belle-heure/contracts';
import { useApi, type Api } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

export const PLANNING = ['planning'];
export const SAVE_FAILED = 'Erreur lors de la sauvegarde du planning';

export function usePlanningQuery<Data>(
  name: string,
  read: (api: Api, signal: AbortSignal) => Promise<Data>,
): UseQueryResult<Data> {
  const api = useApi();
  return useQuery({
    queryKey: [...PLANNING, name],
    queryFn: ({ signal }) => read(api, signal),
    staleTime: 0,
  });
}

export function useAgendaSettings(): UseQueryResult<AgendaSettings> {
  return usePlanningQuery('settings', (api, signal) =>
    api('GET /api/booking/pro/agenda', { signal }),
  );
}

export function usePlanning(): UseQueryResult<Planning> {
  return usePlanningQuery('dates', (api, signal) =>
    api('GET /api/booking/pro/planning', { signal }),
  );
}

export function useTeam(): UseQueryResult<Page<StaffMember>> {
  return usePlanningQuery('team', (api, signal) => api('GET /api/booking/pro/staff', { signal }));
}

export function useStranded(): UseQueryResult<Page<StrandedBooking>> {
  return usePlanningQuery('stranded', (api, signal) =>
    api('GET /api/booking/pro/stranded-bookings', { query: { pageSize: 100 }, signal }),
  );
}

/** Hours and staff show in most tabs, so all of them go stale. It waits only for its own. */
export function usePlanningChange<Input = void>(
  change: (api: Api, input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => change(api, input),
    onSuccess: async () => {
      await client.invalidateQueries({ refetchType: 'none' });
      await client.invalidateQueries({ queryKey: PLANNING });
    },
  });
}
