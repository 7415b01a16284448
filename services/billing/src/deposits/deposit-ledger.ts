import type { DepositVoucher } from '@belle-heure/contracts';
import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isOwedBack, newsOf, nextCheckOf } from './deposit-rules';
import { toDepositEvent } from './deposit-views';
import { StoredDeposit } from './deposit.entity';

export type DepositFacts = Omit<DepositVoucher, 'terms' | 'accountId'> &
  Pick<StoredDeposit, 'accountId'>;

const MONEY = ['status', 'refund', 'refundedCents'] as const;

/** The one way to write a deposit. Each method runs in the caller's transaction. */
@Injectable()
export class DepositLedger {
  constructor(
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  /** The voucher and booking's event both tell of a deposit, and either may come first. */
  async enter(manager: EntityManager, facts: DepositFacts): Promise<StoredDeposit> {
    const { bookingId: id, payBy, startsAt, ...rest } = facts;
    const row = { ...rest, id, payBy: new Date(payBy), startsAt: new Date(startsAt) };
    await manager
      .createQueryBuilder()
      .insert()
      .into(StoredDeposit)
      .values(row)
      .orIgnore()
      .execute();
    return this.lock(manager, id);
  }

  lock(manager: EntityManager, id: string): Promise<StoredDeposit> {
    const lock = { mode: 'for_no_key_update' } as const;
    return manager.findOneOrFail(StoredDeposit, { where: { id }, lock });
  }

  /** `before` is locked. A refund falls due in the very write that makes it owed. */
  async change(
    manager: EntityManager,
    before: StoredDeposit,
    changes: Partial<StoredDeposit>,
  ): Promise<StoredDeposit> {
    const now = this.clock.now();
    const after = { ...before, ...changes, version: before.version + 1 };
    if (after.refund === null && isOwedBack(after)) after.refund = 'due';
    if (after.refund !== before.refund) {
      after.refundChangedAt = now;
      if (after.refund === 'failed') after.refundFailures += 1;
    }
    after.checkAt = changes.checkAt ?? nextCheckOf(after, now);
    await manager.update(StoredDeposit, after.id, after);
    if (MONEY.some((field) => after[field] !== before[field])) {
      const event = toDepositEvent(after, newsOf(before, after));
      await this.events.publish(manager, 'billing.deposit.changed', event);
    }
    return after;
  }
}
