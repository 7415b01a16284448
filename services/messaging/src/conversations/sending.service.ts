import {
  NEW_CONVERSATIONS_PER_HOUR,
  UNREAD_MAIL_DELAY_MINUTES,
  type Conversation,
  type ConversationOpening,
  type Message,
  type NewMessage,
} from '@belle-heure/contracts';
import { ApiError, Clock, SETTINGS, Silence, type Actor } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import type { MessagingSettings } from '../config';
import { announceChange } from '../live/notices';
import { lockBetween, type LockedConversation } from './conversation-locks';
import { viewOf } from './conversation-views';
import { messageIdOf } from './message-id';
import { messageViewsOf } from './message-views';
import { receiverOf } from './parties';

/** Stores nothing if the id is taken, or if either party has blocked the other. */
const APPEND = `
  WITH stored AS (
    INSERT INTO messaging.message (id, conversation_id, seq, sender_id, content, created_at)
    SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (
      SELECT FROM messaging.participant WHERE conversation_id = $2 AND blocked_at IS NOT NULL
    )
    ON CONFLICT (id) DO NOTHING RETURNING id
  ), advanced AS (
    UPDATE messaging.conversation SET last_seq = $3, last_message_at = $6
    FROM stored WHERE conversation.id = $2
  ), counted AS (
    UPDATE messaging.participant SET unread_count = unread_count + 1,
      mail_due_at = CASE WHEN NOT mailed THEN coalesce(mail_due_at, $7) END
    FROM stored WHERE conversation_id = $2 AND account_id <> $4
  )
  SELECT FROM stored`;

@Injectable()
export class SendingService {
  constructor(
    @Inject(SETTINGS) private readonly settings: MessagingSettings,
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly silence: Silence,
  ) {}

  send(actor: Actor, { receiverId, content, id }: NewMessage, key?: string): Promise<Message> {
    const messageId = id ?? (key === undefined ? randomUUID() : messageIdOf(actor.accountId, key));
    return this.withConversation(actor, receiverId, async (manager, conversation) => {
      const stored = await this.append(manager, conversation, messageId, content);
      return stored ?? this.earlierTry(manager, conversation, messageId, content);
    });
  }

  open(actor: Actor, { receiverId, openingMessage }: ConversationOpening): Promise<Conversation> {
    return this.withConversation(actor, receiverId, async (manager, conversation) => {
      if (openingMessage !== undefined && conversation.lastSeq === 0) {
        await this.append(manager, conversation, randomUUID(), openingMessage);
      }
      return viewOf(manager, { conversationId: conversation.id, accountId: actor.accountId });
    });
  }

  private async withConversation<Result>(
    actor: Actor,
    receiverId: string,
    work: (manager: EntityManager, conversation: LockedConversation) => Promise<Result>,
  ): Promise<Result> {
    const peerId = await receiverOf(this.dataSource, actor, receiverId);
    const newPerHour = this.settings.RATE_LIMITS === 'on' ? NEW_CONVERSATIONS_PER_HOUR : Infinity;
    const opening = { accountId: actor.accountId, peerId, now: this.clock.now(), newPerHour };
    return this.dataSource.transaction(async (manager) =>
      work(manager, await lockBetween(manager, opening)),
    );
  }

  private async append(
    manager: EntityManager,
    conversation: LockedConversation,
    id: string,
    content: string,
  ): Promise<Message | undefined> {
    const { id: conversationId, accountId, lastSeq } = conversation;
    const [seq, now] = [lastSeq + 1, this.clock.now()];
    const mailDueAt = this.silence.isOn()
      ? null
      : new Date(now.getTime() + UNREAD_MAIL_DELAY_MINUTES * 60_000);
    const values = [id, conversationId, seq, accountId, content, now, mailDueAt];
    if ((await manager.query<unknown[]>(APPEND, values)).length === 0) return undefined;
    await announceChange(manager, conversation, id);
    const createdAt = now.toISOString();
    return { id, conversationId, seq, mine: true, content, read: false, createdAt };
  }

  /** A retry gets its message back, even after a block: it was delivered. */
  private async earlierTry(
    manager: EntityManager,
    conversation: LockedConversation,
    id: string,
    content: string,
  ): Promise<Message> {
    const { id: conversationId, accountId } = conversation;
    const [{ message } = {}] = await messageViewsOf(manager, [id], [accountId]);
    if (message?.mine && message.conversationId === conversationId && message.content === content) {
      return message;
    }
    const { canWrite, blockedByMe } = await viewOf(manager, { conversationId, accountId });
    if (canWrite) {
      const reused = 'Cet identifiant a déjà servi pour un autre message.';
      throw new ApiError(422, 'idempotency_key_reused', reused);
    }
    const blocked = blockedByMe
      ? 'Vous avez bloqué ce contact. Débloquez-le pour lui écrire.'
      : 'Vous ne pouvez plus écrire à ce contact.';
    throw new ApiError(403, 'conversation_blocked', blocked);
  }
}
