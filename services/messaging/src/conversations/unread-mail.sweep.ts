import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Notifier } from '../notifications/notifier';
import { partySql } from './parties';

const ROUND_SIZE = 200;
const EXCERPT_LENGTH = 200;

/** It takes no conversation's lock: a read or a block changes the same row, so one of them waits. */
const CLAIM_DUE = `
  WITH claimed AS (
    UPDATE messaging.participant SET mail_due_at = NULL, mailed = true
    WHERE (conversation_id, account_id) = (
      SELECT conversation_id, account_id FROM messaging.participant
      WHERE mail_due_at <= $1 ORDER BY mail_due_at LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING conversation_id, account_id, peer_id
  )
  SELECT claimed.account_id AS "accountId", claimed.conversation_id AS "conversationId",
    sender.party ->> 'name' AS "senderName", latest.id AS key,
    CASE WHEN length(content) > $2 THEN left(content, $2) || '…' ELSE content END AS excerpt
  FROM claimed, ${partySql('claimed.peer_id')} sender, LATERAL (
    SELECT id, content FROM messaging.message
    WHERE conversation_id = claimed.conversation_id AND sender_id = claimed.peer_id
    ORDER BY seq DESC LIMIT 1
  ) latest`;

type Unread = Parameters<Notifier['messageUnread']>[1];

/** Asks for one mail for each run of messages that stayed unread. */
@Injectable()
export class UnreadMailSweep implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly notifier: Notifier,
  ) {}

  async run(): Promise<void> {
    for (let done = 0; done < ROUND_SIZE; done++) {
      if (!(await this.dataSource.transaction((manager) => this.mailNext(manager)))) return;
    }
  }

  private async mailNext(manager: EntityManager): Promise<boolean> {
    const [unread] = await manager.query<Unread[]>(CLAIM_DUE, [this.clock.now(), EXCERPT_LENGTH]);
    if (unread) await this.notifier.messageUnread(manager, unread);
    return unread !== undefined;
  }
}
