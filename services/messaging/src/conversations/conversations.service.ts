import type {
  Conversation,
  ConversationQuery,
  Page,
  Thread,
  ThreadQuery,
} from '@belle-heure/contracts';
import { Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { announceChange } from '../live/notices';
import { conversationNotFound, lockOwn, type LockedConversation } from './conversation-locks';
import { listViews, unreadCountsOf, viewOf } from './conversation-views';
import { Participant } from './conversation.entities';
import { threadOf } from './message-views';

const MARK_READ = `
  WITH moved AS (
    UPDATE messaging.participant SET read_seq = $3, unread_count = rest.count,
      mail_due_at = CASE WHEN rest.count > 0 THEN mail_due_at END,
      mailed = mailed AND rest.count > 0
    FROM (
      SELECT count(*) FROM messaging.message
      WHERE conversation_id = $1 AND seq > $3 AND sender_id <> $2
    ) rest
    WHERE conversation_id = $1 AND account_id = $2 AND read_seq < $3 RETURNING 1
  )
  SELECT FROM moved`;

@Injectable()
export class ConversationsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  list({ accountId }: Actor, query: ConversationQuery): Promise<Page<Conversation>> {
    return listViews(this.dataSource.manager, accountId, query);
  }

  get({ accountId }: Actor, conversationId: string): Promise<Conversation> {
    return viewOf(this.dataSource.manager, { conversationId, accountId });
  }

  async countUnread({ accountId }: Actor): Promise<{ count: number }> {
    const [unread] = await unreadCountsOf(this.dataSource.manager, [accountId]);
    return { count: unread?.count ?? 0 };
  }

  async thread({ accountId }: Actor, conversationId: string, query: ThreadQuery): Promise<Thread> {
    const { manager } = this.dataSource;
    const side = { conversationId, accountId };
    if (!(await manager.existsBy(Participant, side))) throw conversationNotFound();
    return threadOf(manager, side, query);
  }

  markRead(actor: Actor, id: string, seq = Infinity): Promise<Conversation> {
    return this.change(actor, id, async (manager, { accountId, lastSeq }) => {
      const values = [id, accountId, Math.min(seq, lastSeq)];
      return (await manager.query<unknown[]>(MARK_READ, values)).length > 0;
    });
  }

  setBlocked(actor: Actor, conversationId: string, blocked: boolean): Promise<Conversation> {
    return this.change(actor, conversationId, async (manager, { accountId }) => {
      const blockedAt = blocked ? this.clock.now() : null;
      await manager.update(Participant, { conversationId, accountId }, { blockedAt });
      if (blocked) await manager.update(Participant, { conversationId }, { mailDueAt: null });
      return true;
    });
  }

  /** `write` says whether it changed anything. */
  private change(
    { accountId }: Actor,
    conversationId: string,
    write: (manager: EntityManager, conversation: LockedConversation) => Promise<boolean>,
  ): Promise<Conversation> {
    return this.dataSource.transaction(async (manager) => {
      const conversation = await lockOwn(manager, accountId, conversationId);
      if (await write(manager, conversation)) await announceChange(manager, conversation);
      return viewOf(manager, { conversationId, accountId });
    });
  }
}
