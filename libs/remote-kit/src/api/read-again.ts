import type { QueryClient, QueryKey } from '@tanstack/react-query';

/**
 * Refreshes queries after news of a change. A read that is under way may predate the news, so
 * another follows it. Cancelling it instead would let a stream of news keep any from finishing.
 */
export async function readAgain(client: QueryClient, queryKey: QueryKey): Promise<void> {
  const joining = { cancelRefetch: false };
  await client.refetchQueries({ queryKey, fetchStatus: 'fetching' }, joining);
  await client.invalidateQueries({ queryKey }, joining);
}
