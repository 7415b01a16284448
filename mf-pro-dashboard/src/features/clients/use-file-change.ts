import { useApi, type Api } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { BOOKINGS } from '../bookings/queries';

/** A write to the file. It is pending until the screen is fresh, so that no old value is acted on. */
export function useFileChange<Input, Result>(
  change: (api: Api, input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input) => change(api, input),
    onSettled: () => client.invalidateQueries({ queryKey: BOOKINGS }),
  });
}
