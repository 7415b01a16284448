import type { EntityManager } from 'typeorm';

export const CHANNEL = 'messaging_live';

/** What one process tells them all. It holds only ids: each reads the rest for its own sockets. */
export type Notice =
  | { type: 'conversation'; conversationId: string; accountIds: string[]; messageId?: string }
  | { type: 'booking'; bookingId: string; providerId: string }
  | { type: 'account-deleted'; accountId: string }
  | { type: 'agenda'; providerId: string };

/** PostgreSQL delivers it when the transaction commits, in the order of commits. */
export async function announce(manager: EntityManager, notice: Notice): Promise<void> {
  await manager.query('SELECT pg_notify($1, $2)', [CHANNEL, JSON.stringify(notice)]);
}

export function announceChange(
  manager: EntityManager,
  { id, accountId, peerId }: { id: string; accountId: string; peerId: string },
  messageId?: string,
): Promise<void> {
  const accountIds = [accountId, peerId];
  return announce(manager, { type: 'conversation', conversationId: id, accountIds, messageId });
}
