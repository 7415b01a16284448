import type { Page, PublicService } from '@belle-heure/contracts';
import { useApi, useSession, useShell } from '@belle-heure/remote-kit';
import {
  useMutation,
  useMutationState,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const FAVOURITES = ['favourites'];
const IDS = [...FAVOURITES, 'ids'];

interface Choice {
  serviceId: string;
  liked: boolean;
}

export function useFavourites(page: number): UseQueryResult<Page<PublicService>> {
  const api = useApi();
  return useQuery({
    queryKey: [...FAVOURITES, 'list', page],
    queryFn: ({ signal }) => api('GET /api/catalogue/favourites', { query: { page }, signal }),
    // A list kept from an earlier visit would lack the hearts given since.
    gcTime: 0,
  });
}

/** Follows the latest choice at once, without waiting for the server. Asks nothing for a visitor. */
export function useIsFavourite(serviceId: string): boolean {
  const api = useApi();
  const signedIn = useSession().status === 'signed-in';
  const { data: ids } = useQuery({
    queryKey: IDS,
    queryFn: async () => (await api('GET /api/catalogue/favourite-ids')).items,
    enabled: signedIn,
  });
  const latest = useMutationState({
    filters: { mutationKey: FAVOURITES, status: 'pending' },
    select: ({ state }) => state.variables as Choice,
  })
    .filter((choice) => choice.serviceId === serviceId)
    .at(-1);
  return signedIn && (latest?.liked ?? ids?.includes(serviceId) ?? false);
}

export function useChooseFavourite(): UseMutationResult<undefined, Error, Choice> {
  const api = useApi();
  const client = useQueryClient();
  const { notify } = useShell();
  return useMutation({
    mutationKey: FAVOURITES,
    // One at a time, so that quick presses reach the server in their order.
    scope: { id: 'favourites' },
    mutationFn: ({ serviceId: id, liked }) =>
      liked
        ? api('PUT /api/catalogue/favourites/:id', { params: { id } })
        : api('DELETE /api/catalogue/favourites/:id', { params: { id } }),
    onSuccess: async () => {
      await client.cancelQueries({ queryKey: FAVOURITES });
      await client.invalidateQueries({ queryKey: FAVOURITES });
    },
    onError: ({ message }) =>
      notify({ tone: 'error', message: `Vos favoris n’ont pas été modifiés. ${message}` }),
  });
}
