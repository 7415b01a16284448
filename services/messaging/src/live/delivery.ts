import { LIVE_CLOSE } from '@belle-heure/contracts';
import type { Clock } from '@belle-heure/service-kit';
import type { FastifyBaseLogger } from 'fastify';
import type { EntityManager } from 'typeorm';
import { unreadCountsOf, viewsOf, type Side } from '../conversations/conversation-views';
import { messageViewsOf } from '../conversations/message-views';
import type { Notice } from './notices';
import { Rooms } from './rooms';

class Batch {
  readonly accountIds = new Set<string>();
  readonly messageIds = new Set<string>();
  readonly sides = new Map<string, Side>();
}

/**
 * Turns notices into frames for this process's sockets. One batch is read at a time, so that an
 * older count never follows a newer one, and whatever arrives meanwhile shares the next three queries.
 */
export class Delivery {
  readonly accounts = new Rooms();
  readonly teams = new Rooms();
  private waiting = new Batch();
  private draining = false;

  constructor(
    private readonly manager: EntityManager,
    private readonly clock: Clock,
    private readonly log: FastifyBaseLogger,
  ) {}

  hear(notice: Notice): void {
    if (notice.type === 'booking') {
      const { providerId, bookingId } = notice;
      this.teams.send(providerId, { type: 'booking-changed', bookingId }, this.clock.now());
    } else if (notice.type === 'agenda') {
      this.teams.send(notice.providerId, { type: 'agenda-changed' }, this.clock.now());
    } else if (notice.type === 'account-deleted') {
      for (const tab of this.accounts.of(notice.accountId)) tab.close(LIVE_CLOSE.unauthorized);
    } else if (notice.type === 'conversation') {
      const { conversationId, accountIds, messageId } = notice;
      for (const accountId of accountIds.filter((id) => this.accounts.has(id))) {
        if (messageId) this.waiting.messageIds.add(messageId);
        this.waiting.sides.set(conversationId + accountId, { conversationId, accountId });
        this.sendUnread(accountId);
      }
    }
  }

  sendUnread(accountId: string): void {
    this.waiting.accountIds.add(accountId);
    if (this.draining) return;
    this.draining = true;
    setImmediate(() => void this.drain());
  }

  private async drain(): Promise<void> {
    while (this.waiting.accountIds.size > 0) {
      const batch = this.waiting;
      this.waiting = new Batch();
      await this.deliver(batch).catch((err: unknown) => this.abandon(batch, err));
    }
    this.draining = false;
  }

  private async deliver(batch: Batch): Promise<void> {
    const { manager, accounts } = this;
    const [accountIds, messageIds] = [[...batch.accountIds], [...batch.messageIds]];
    const [messages, conversations, counts] = await Promise.all([
      messageIds.length > 0 ? messageViewsOf(manager, messageIds, accountIds) : [],
      batch.sides.size > 0 ? viewsOf(manager, [...batch.sides.values()]) : [],
      unreadCountsOf(manager, accountIds),
    ]);
    const now = this.clock.now();
    for (const { accountId, message } of messages) {
      accounts.send(accountId, { type: 'message', message }, now);
    }
    for (const { accountId, conversation } of conversations) {
      accounts.send(accountId, { type: 'conversation', conversation }, now);
    }
    for (const { accountId, count } of counts) {
      accounts.send(accountId, { type: 'unread', count }, now);
    }
  }

  /** An open socket promises that nothing is missed, so these must reconnect and catch up. */
  private abandon({ accountIds }: Batch, err: unknown): void {
    this.log.warn({ err }, 'live delivery failed');
    for (const accountId of accountIds) {
      for (const connection of this.accounts.of(accountId)) connection.close(LIVE_CLOSE.reconnect);
    }
  }
}
