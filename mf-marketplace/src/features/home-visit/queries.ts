import type { Address } from '@belle-heure/contracts';
import { ApiError, useApi, useSession, type Api } from '@belle-heure/remote-kit';
import { queryOptions, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { Draft, Home } from '../booking/draft';
import type { Visit } from '../booking/visit';
import { BOOKINGS_KEY } from '../my-bookings/queries';

/** Gives why the establishment does not go to an address, or null if it does. */
export function addressCheck(
  api: Api,
  id: string,
  address: Address | undefined,
): UseQueryOptions<string | null> {
  return queryOptions<string | null>({
    queryKey: ['address-check', id, address],
    enabled: address !== undefined,
    queryFn: async () => {
      try {
        if (address)
          await api('POST /api/booking/establishments/:id/address-check', {
            params: { id },
            body: { address },
          });
        return null;
      } catch (error) {
        if (error instanceof ApiError && error.status === 422) return error.message;
        throw error;
      }
    },
  });
}

interface HomeState {
  home: Home | undefined;
  /** The client's earlier visits are still being read. */
  searching: boolean;
  /** Undefined until the address has been checked. */
  refusal: string | null | undefined;
}

/** Where a home visit would take place: as typed, or else where the client was last visited. */
export function useHome({ provider, homeVisit }: Visit, draft: Draft): HomeState {
  const api = useApi();
  const { status } = useSession();
  const wanted = homeVisit !== null && !draft.home;
  const last = useQuery({
    queryKey: [BOOKINGS_KEY, 'last-home'],
    queryFn: async ({ signal }) => {
      const { items } = await api('GET /api/booking/bookings', { query: { pageSize: 50 }, signal });
      const visit = items.find((one) => one.homeVisit && !one.bookedFor)?.homeVisit;
      return visit ? { address: visit.address, accessNotes: visit.accessNotes } : null;
    },
    enabled: wanted && status === 'signed-in',
  });
  const home = homeVisit ? (draft.home ?? last.data ?? undefined) : undefined;
  const { data: refusal } = useQuery(addressCheck(api, provider.id, home?.address));
  return { home, searching: wanted && status !== 'anonymous' && last.isPending, refusal };
}
