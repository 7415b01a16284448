import { ApiError } from '@belle-heure/service-kit';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';

const HOUR_MS = 3_600_000;

/** Held until its transaction ends, so that messages commit in the order of their `seq`. */
export interface LockedConversation {
  id: string;
  lastSeq: number;
  /** Who took the lock. */
  accountId: string;
  peerId: string;
}

const LOCK = (condition: string): string => `
  SELECT id, last_seq AS "lastSeq", $1::uuid AS "accountId",
    CASE WHEN first_account_id = $1 THEN second_account_id ELSE first_account_id END AS "peerId"
  FROM messaging.conversation WHERE ${condition} FOR NO KEY UPDATE`;

export function conversationNotFound(): ApiError {
  return new ApiError(404, 'conversation_not_found', 'Cette conversation n’existe pas.');
}

export async function lockOwn(
  manager: EntityManager,
  accountId: string,
  id: string,
): Promise<LockedConversation> {
  const [locked] = await manager.query<LockedConversation[]>(
    LOCK('id = $2 AND $1 IN (first_account_id, second_account_id)'),
    [accountId, id],
  );
  if (!locked) throw conversationNotFound();
  return locked;
}

interface Opening {
  accountId: string;
  peerId: string;
  now: Date;
  newPerHour: number;
}

async function create(manager: EntityManager, opening: Opening): Promise<void> {
  const { accountId, peerId, now, newPerHour } = opening;
  // Or simultaneous openings would each count none of the others.
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `messaging.opener ${accountId}`,
  ]);
  await manager.query(
    `WITH created AS (
       INSERT INTO messaging.conversation (id, first_account_id, second_account_id, opened_by, opened_at)
       VALUES ($3, least($1::uuid, $2::uuid), greatest($1::uuid, $2::uuid), $1, $4)
       ON CONFLICT DO NOTHING RETURNING id
     )
     INSERT INTO messaging.participant (conversation_id, account_id, peer_id)
     SELECT id, $1, $2 FROM created UNION ALL SELECT id, $2, $1 FROM created`,
    [accountId, peerId, randomUUID(), now],
  );
  const [recent] = await manager.query<[{ count: number }]>(
    'SELECT count(*) FROM messaging.conversation WHERE opened_by = $1 AND opened_at > $2',
    [accountId, new Date(now.getTime() - HOUR_MS)],
  );
  if (recent.count <= newPerHour) return;
  throw new ApiError(
    429,
    'too_many_conversations',
    `Vous pouvez démarrer ${newPerHour} conversations par heure au maximum. Veuillez réessayer plus tard.`,
  );
}

/** The one conversation of two accounts, created if need be. */
export async function lockBetween(
  manager: EntityManager,
  opening: Opening,
): Promise<LockedConversation> {
  const [locked] = await manager.query<LockedConversation[]>(
    LOCK('first_account_id = least($1, $2::uuid) AND second_account_id = greatest($1, $2::uuid)'),
    [opening.accountId, opening.peerId],
  );
  if (locked) return locked;
  await create(manager, opening);
  return lockBetween(manager, opening);
}
