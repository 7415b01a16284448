import { readAgain } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { BILLING } from './queries';

interface Checkout {
  url: string;
}

/** Opens a page at Stripe and goes there. `leaving` lasts until the browser has left. */
export function useCheckout<Choice = void>(
  open: (choice: Choice) => Promise<Checkout>,
): UseMutationResult<Checkout, Error, Choice> & { leaving: boolean } {
  const client = useQueryClient();
  const checkout = useMutation({
    mutationFn: open,
    onSuccess: ({ url }) => location.assign(url),
    onError: () => void readAgain(client, BILLING),
  });
  const { reset } = checkout;
  // Back may restore this page as it was left, with its button still busy.
  useEffect(() => {
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [reset]);
  return { ...checkout, leaving: checkout.isPending || checkout.isSuccess };
}
