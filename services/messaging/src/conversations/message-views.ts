import type { Message, Thread, ThreadQuery } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';

/** Both sides of each conversation: `own` is the reader's. */
export const SIDES = `messaging.participant own
  JOIN messaging.participant other
    ON other.conversation_id = own.conversation_id AND other.account_id = own.peer_id`;

/** A `Message`, from `message` and `SIDES`. */
export const messageSql = `json_build_object(
  'id', message.id,
  'conversationId', message.conversation_id,
  'seq', message.seq,
  'mine', message.sender_id = own.account_id,
  'content', message.content,
  'read', message.seq <=
    CASE WHEN message.sender_id = own.account_id THEN other.read_seq ELSE own.read_seq END,
  'createdAt', to_char(message.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
)`;

export interface MessageView {
  accountId: string;
  message: Message;
}

const VIEWS = `SELECT own.account_id AS "accountId", ${messageSql} AS message
  FROM ${SIDES} JOIN messaging.message ON message.conversation_id = own.conversation_id`;

/** Each of these messages, as each of these accounts sees it if it is a party. */
export function messageViewsOf(
  manager: EntityManager,
  ids: string[],
  accountIds: string[],
): Promise<MessageView[]> {
  return manager.query(
    `${VIEWS} WHERE message.id = ANY($1::uuid[]) AND own.account_id = ANY($2::uuid[]) ORDER BY seq`,
    [ids, accountIds],
  );
}

export async function threadOf(
  manager: EntityManager,
  { conversationId, accountId }: { conversationId: string; accountId: string },
  { before, after, pageSize }: ThreadQuery,
): Promise<Thread> {
  const forwards = after !== undefined;
  const views = await manager.query<MessageView[]>(
    `${VIEWS} WHERE own.conversation_id = $1 AND own.account_id = $2
       AND seq > $3 AND ($4::integer IS NULL OR seq < $4)
     ORDER BY seq ${forwards ? 'ASC' : 'DESC'} LIMIT $5`,
    [conversationId, accountId, after ?? 0, before ?? null, pageSize + 1],
  );
  const items = views.slice(0, pageSize).map(({ message }) => message);
  return { items: forwards ? items : items.reverse(), hasMore: views.length > pageSize };
}
