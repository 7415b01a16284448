import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { PaymentUnavailable } from '../stripe/stripe-api';
import { ConnectEvents } from './connect-events';
import { lockPayoutAccount, PayoutAccount } from './payout-account.entity';
import { PayoutAccounts, RETRY_MS } from './payout-accounts';

const ROUND_SIZE = 10;

/** Has an account read again on Stripe's word that it changed, and periodically without it. */
@Injectable()
export class PayoutAccountWatch implements Sweep {
  readonly everyMs = 5000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: PayoutAccounts,
    private readonly clock: Clock,
    events: ConnectEvents,
  ) {
    events.join(async ({ type, accountId: stripeId }) => {
      if (type !== 'account.updated' && !type.startsWith('account.application.')) return;
      const account = await dataSource.manager.findOneBy(PayoutAccount, { stripeId });
      if (account) await accounts.refresh(account.providerId);
    });
  }

  async run(): Promise<void> {
    await this.followSettings();
    if (!this.accounts.areOffered) return;
    const { manager } = this.dataSource;
    const now = this.clock.now();
    const isDue = { checkAt: LessThanOrEqual(now) };
    const order = { checkAt: 'ASC' } as const;
    const due = await manager.find(PayoutAccount, { where: isDue, order, take: ROUND_SIZE });
    try {
      for (const { providerId } of due) {
        const claim = { checkAt: new Date(now.getTime() + RETRY_MS) };
        const { affected } = await manager.update(PayoutAccount, { providerId, ...isDue }, claim);
        if (affected === 1) await this.accounts.refresh(providerId);
      }
    } catch (error) {
      // Stripe is down, which is already logged: the rest wait for the next round.
      if (!(error instanceof PaymentUnavailable)) throw error;
    }
  }

  /** The operator has removed a setting that deposits need, or put it back. */
  private async followSettings(): Promise<void> {
    const outdated = await this.dataSource.manager.find(PayoutAccount, {
      where: { status: 'ready', ready: !this.accounts.areOffered },
      take: 10 * ROUND_SIZE,
    });
    for (const { providerId } of outdated) {
      await this.dataSource.transaction(async (manager) => {
        const account = await lockPayoutAccount(manager, providerId);
        if (account) await this.accounts.save(manager, account);
      });
    }
  }
}
