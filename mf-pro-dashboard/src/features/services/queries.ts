import type { OwnService, Page, ServiceFields, StaffMember } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const LISTS = ['services', 'list'];
const PAGE_SIZE = 20;

export function useOwnServices(page: number): UseQueryResult<Page<OwnService>> {
  const api = useApi();
  return useQuery({
    queryKey: [...LISTS, page],
    queryFn: ({ signal }) =>
      api('GET /api/catalogue/pro/services', { query: { page, pageSize: PAGE_SIZE }, signal }),
  });
}

export function usePublishedCount(): UseQueryResult<number> {
  const api = useApi();
  const query = { status: 'published', pageSize: 1 } as const;
  return useQuery({
    queryKey: [...LISTS, 'published'],
    queryFn: async ({ signal }) =>
      (await api('GET /api/catalogue/pro/services', { query, signal })).total,
  });
}

export function usePerformers(): UseQueryResult<StaffMember[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['services', 'performers'],
    queryFn: async ({ signal }) => (await api('GET /api/booking/pro/staff', { signal })).items,
    staleTime: 0,
  });
}

/** Read once each time that the form opens: it starts from the latest, and is then left alone. */
export function useServiceToEdit(id: string): UseQueryResult<OwnService> {
  const api = useApi();
  return useQuery({
    queryKey: ['services', 'edited', id],
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/services/:id', { params: { id }, signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Creates a service, or changes the one with this id. */
export function useSaveService(id?: string): UseMutationResult<OwnService, Error, ServiceFields> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) =>
      id
        ? api('PATCH /api/catalogue/pro/services/:id', { params: { id }, body })
        : api('POST /api/catalogue/pro/services', { body }),
    onSuccess: () => client.removeQueries({ queryKey: LISTS }),
  });
}

export function useDeleteService(): UseMutationResult<'deleted' | 'archived', Error, string> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (id) =>
      (await api('DELETE /api/catalogue/pro/services/:id', { params: { id } })).outcome,
    onSettled: () => void client.invalidateQueries({ queryKey: LISTS }),
  });
}
