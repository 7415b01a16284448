import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Outbox, type NewNotification } from '../outbox/outbox';
import { ErasedAccount } from '../rights/erased-account.entity';
import { SmsSender } from '../sms/sms-sender';
import { TEMPLATES, type DataOf, type Kind } from './templates';
import type { UnreadMessage } from './templates/unread-mail';

const KEPT_BY_DEFAULT_MS = 7 * 86_400_000;

/** An account, an establishment's owner, or an address, which wins over the account's own. */
export type Recipient = Pick<NewNotification, 'accountId' | 'providerId' | 'address'>;

export interface Notice<K extends Kind> {
  /** With the kind and the version, what makes it leave once. It has one recipient. */
  cause: string;
  version?: number;
  to: Recipient;
  data: DataOf<K>;
  /** When it stops being worth sending. A week on, by default. */
  expiresAt?: Date | string;
  delaySeconds?: number;
}

/** Queues mail and SMS inside the caller's transaction. */
@Injectable()
export class Notifier {
  constructor(
    private readonly outbox: Outbox,
    private readonly sms: SmsSender,
    private readonly clock: Clock,
  ) {}

  async queue<K extends Kind>(manager: EntityManager, kind: K, notice: Notice<K>): Promise<void> {
    const { channel } = TEMPLATES[kind];
    const { cause, version = 1, to, data, delaySeconds } = notice;
    const reachable =
      channel === 'sms' ? this.sms.isOn && to.address : Object.values(to).some(Boolean);
    if (!reachable) return;
    if (to.accountId && (await manager.existsBy(ErasedAccount, { id: to.accountId }))) return;
    const expiresAt = new Date(notice.expiresAt ?? this.clock.now().getTime() + KEPT_BY_DEFAULT_MS);
    const notification = { kind, cause, version, channel, ...to, data, expiresAt };
    await this.outbox.add(manager, notification, delaySeconds);
  }

  /** `key` names one run of unread messages. */
  messageUnread(
    manager: EntityManager,
    { accountId, key, ...data }: UnreadMessage & { accountId: string; key: string },
  ): Promise<void> {
    const cause = `${accountId} ${key}`;
    return this.queue(manager, 'unread-message', { cause, to: { accountId }, data });
  }
}
