import type { Acceptance, Offer } from '@belle-heure/contracts';
import { ApiError, isOutage, useApi, useShell } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { payNowAddress } from '../deposits/payment-address';
import { BOOKINGS_KEY } from '../my-bookings/queries';
import { offerKey } from './queries';

type Answer = { kind: 'take'; body: Acceptance } | { kind: 'decline' };

interface OfferAnswer {
  take: (shown: Acceptance) => void;
  decline: () => void;
  pending: Answer['kind'] | undefined;
  refusal: string | undefined;
}

/** The offer is read again after a refusal, and then shows these by itself. */
const SHOWN_BY_THE_OFFER = ['price_changed', 'offer_closed'];

function refusalOf(error: Error | null): string | undefined {
  if (!error) return undefined;
  if (!(error instanceof ApiError) || isOutage(error)) {
    return 'Votre réponse n’a pas abouti. Veuillez réessayer.';
  }
  return SHOWN_BY_THE_OFFER.includes(error.code) ? undefined : error.message;
}

export function useOfferAnswer(token: string): OfferAnswer {
  const api = useApi();
  const { navigate, notify } = useShell();
  const queryClient = useQueryClient();
  const [queryKey, headers] = [offerKey(token), { 'x-offer-token': token }];
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (answer: Answer): Promise<Offer> =>
      answer.kind === 'take'
        ? api('POST /api/booking/offer/take', {
            headers,
            body: answer.body,
          })
        : api('POST /api/booking/offer/decline', { headers }),
    onSuccess: async (offer) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.removeQueries({ queryKey: [BOOKINGS_KEY] });
      if (offer.unpaidBookingId) {
        navigate(payNowAddress(offer.unpaidBookingId), { replace: true });
        return;
      }
      queryClient.setQueryData(queryKey, offer);
      if (offer.state === 'taken') {
        notify({ tone: 'success', message: 'Réservation effectuée avec succès !' });
      }
    },
    onError: () => queryClient.invalidateQueries({ queryKey }),
  });
  const answer = (given: Answer): void => {
    if (!isPending) mutate(given);
  };
  return {
    take: (body) => answer({ kind: 'take', body }),
    decline: () => answer({ kind: 'decline' }),
    pending: isPending ? variables.kind : undefined,
    refusal: refusalOf(error),
  };
}
