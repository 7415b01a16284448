import type { ClientBooking } from '@belle-heure/contracts';
import { useApi, useIdempotencyKey, type ApiOptions } from '@belle-heure/remote-kit';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';

type NewBooking = ApiOptions<'POST /api/booking/bookings'>['body'];

/** Sending the same booking again reuses its key, so an answer that was lost books nothing twice. */
export function useCreateBooking(): UseMutationResult<ClientBooking, Error, NewBooking> {
  const api = useApi();
  const keyFor = useIdempotencyKey();
  return useMutation({
    mutationFn: (body) => api('POST /api/booking/bookings', { body, headers: keyFor(body) }),
  });
}
