import type { Conversation, ConversationQuery, Page } from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { conversationNotFound } from './conversation-locks';
import { messageSql, SIDES } from './message-views';
import { partySql } from './parties';

export interface Side {
  conversationId: string;
  accountId: string;
}

export interface ConversationView {
  accountId: string;
  conversation: Conversation;
}

/** Without case, accents or punctuation, whatever the database's locale. */
function foldSql(text: string): string {
  const bare = `lower(regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g'))`;
  const spelt = `regexp_replace(regexp_replace(${bare}, '[œŒ]', 'oe', 'g'), '[æÆ]', 'ae', 'g')`;
  return `translate(${spelt}, '-.,''’', '     ')`;
}

export function viewsOf(manager: EntityManager, sides: Side[]): Promise<ConversationView[]> {
  return manager.query(
    `SELECT own.account_id AS "accountId", json_build_object(
       'id', conversation.id,
       'peer', peer.party,
       'lastMessage', CASE WHEN message.id IS NOT NULL THEN ${messageSql} END,
       'unreadCount', own.unread_count,
       'readSeq', own.read_seq,
       'peerReadSeq', other.read_seq,
       'blockedByMe', own.blocked_at IS NOT NULL,
       'canWrite', own.blocked_at IS NULL AND other.blocked_at IS NULL AND NOT peer.gone
     ) AS conversation
     FROM ${SIDES}
     JOIN unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS wanted (id, account_id, position)
       ON wanted.id = own.conversation_id AND wanted.account_id = own.account_id
     JOIN messaging.conversation ON conversation.id = own.conversation_id
     LEFT JOIN messaging.message
       ON message.conversation_id = conversation.id AND message.seq = conversation.last_seq
     CROSS JOIN ${partySql('own.peer_id')} peer
     ORDER BY wanted.position`,
    [sides.map((side) => side.conversationId), sides.map((side) => side.accountId)],
  );
}

export async function viewOf(manager: EntityManager, side: Side): Promise<Conversation> {
  const [view] = await viewsOf(manager, [side]);
  if (!view) throw conversationNotFound();
  return view.conversation;
}

const HAS_EVERY_WORD = `(
  SELECT bool_and(strpos(${foldSql(`party ->> 'name'`)}, word) > 0)
  FROM ${partySql('own.peer_id')} peer, string_to_table(${foldSql('$4')}, ' ') AS word
)`;

export async function listViews(
  manager: EntityManager,
  accountId: string,
  query: ConversationQuery,
): Promise<Page<Conversation>> {
  const { skip, take } = pageWindow(query);
  const [{ ids, total }] = await manager.query<[{ ids: string[]; total: number }]>(
    `WITH found AS (
       SELECT id, last_message_at FROM messaging.participant own
       JOIN messaging.conversation ON conversation.id = own.conversation_id
       WHERE own.account_id = $1 AND last_seq > 0 AND ($4::text IS NULL OR ${HAS_EVERY_WORD})
     )
     SELECT (SELECT count(*) FROM found) AS total,
       array(SELECT id FROM found ORDER BY last_message_at DESC, id OFFSET $2 LIMIT $3) AS ids`,
    [accountId, skip, take, query.search || null],
  );
  const sides = ids.map((conversationId) => ({ conversationId, accountId }));
  const items = (await viewsOf(manager, sides)).map(({ conversation }) => conversation);
  return toPage(items, total, query);
}

export function unreadCountsOf(
  manager: EntityManager,
  accountIds: string[],
): Promise<{ accountId: string; count: number }[]> {
  return manager.query(
    `SELECT wanted AS "accountId", (
       SELECT coalesce(sum(unread_count), 0) FROM messaging.participant
       WHERE account_id = wanted AND unread_count > 0
     ) AS count
     FROM unnest($1::uuid[]) AS wanted`,
    [accountIds],
  );
}
