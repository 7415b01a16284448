import type { ClientBooking } from '@belle-heure/contracts';
import { useApi, type ApiOptions } from '@belle-heure/remote-kit';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';

type NewBooking = ApiOptions<'POST /api/booking/bookings'>['body'];

/** Sending the same booking again reuses its key, so an answer that was lost books nothing twice. */
export function useCreateBooking(): UseMutationResult<ClientBooking, Error, NewBooking> {
  const api = useApi();
  const attempt = useRef({ request: '', key: '' });
  return useMutation({
    mutationFn: (body) => {
      const request = JSON.stringify(body);
      if (attempt.current.request !== request) {
        // Unlike randomUUID, this also exists on a site served over plain HTTP.
        attempt.current = { request, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      }
      return api('POST /api/booking/bookings', {
        body,
        headers: { 'idempotency-key': attempt.current.key },
      });
    },
  });
}
