import type { EntityManager } from 'typeorm';
import { endRequest } from './offer-holds';
import { findWaiters, wakeLine } from './waiting-line';
import { WaitingRequestRow } from './waiting.entities';

/** Erases an account's requests to one establishment, whose agenda must be locked. */
export async function forgetRequests(
  manager: EntityManager,
  providerId: string,
  accountId: string,
): Promise<void> {
  const waiters = await findWaiters(manager, { providerId, accountId });
  if (waiters.length === 0) return;
  for (const waiter of waiters) await endRequest(manager, waiter, 'withdrawn');
  await manager.delete(WaitingRequestRow, { providerId, accountId });
  await wakeLine(manager, providerId);
}
