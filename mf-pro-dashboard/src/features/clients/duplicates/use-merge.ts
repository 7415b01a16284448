import type { ClientRecord } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { BOOKINGS } from '../../bookings/queries';

interface Merge {
  keptId: string;
  otherId: string;
  acrossAccounts: boolean;
}

export function useMerge(): UseMutationResult<ClientRecord, Error, Merge> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ keptId: id, ...body }) =>
      api('POST /api/booking/pro/clients/:id/merge', { params: { id }, body }),
    // The deleted record may still be on screen, and reading it again could only fail.
    onSuccess: (_, { otherId }) =>
      void client.invalidateQueries({
        queryKey: BOOKINGS,
        predicate: ({ queryKey }) => !queryKey.includes(otherId),
      }),
  });
}
