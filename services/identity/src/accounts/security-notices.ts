import type { SecurityChange } from '@belle-heure/contracts';
import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Account } from './account.entity';

/** Tells an account's address of a change that its owner would want to undo if it was not theirs. */
@Injectable()
export class SecurityNotices {
  constructor(
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async send(
    manager: EntityManager,
    { id: accountId, email }: Pick<Account, 'id' | 'email'>,
    change: SecurityChange,
  ): Promise<void> {
    const at = this.clock.now().toISOString();
    const notice = { id: randomUUID(), accountId, email, change, at };
    await this.events.publish(manager, 'identity.security.changed', notice);
  }
}
