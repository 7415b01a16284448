import type { PayoutAccountView } from '@belle-heure/contracts';
import { Clock, EventPublisher, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { BillingSettings } from '../config';
import { StripeApi } from '../stripe/stripe-api';
import { standingOf, tolerateDisconnection } from './account-standing';
import { lackingForDeposits } from './deposit-settings';
import { lockPayoutAccount, PayoutAccount } from './payout-account.entity';

export const RETRY_MS = 60_000;
const REST_MS = 6 * 3_600_000;

type Reading = Pick<PayoutAccount, 'stripeId' | 'lastReading'>;

/** Keeps a copy of where each establishment's own Stripe account stands, and publishes it. */
@Injectable()
export class PayoutAccounts {
  readonly areOffered: boolean;

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
    @Inject(SETTINGS) settings: BillingSettings,
  ) {
    this.areOffered = lackingForDeposits(settings).length === 0;
  }

  find(providerId: string): Promise<PayoutAccount | null> {
    return this.dataSource.manager.findOneBy(PayoutAccount, { providerId });
  }

  /**
   * The account on which a deposit can be taken now. Whoever takes one keeps this id with it: an
   * establishment can change accounts, or close, and the refund is made where the payment was.
   */
  async readyAccountId(providerId: string): Promise<string | null> {
    const account = await this.find(providerId);
    return this.areOffered && account?.status === 'ready' ? account.stripeId : null;
  }

  async view(providerId: string): Promise<PayoutAccountView> {
    const status = (await this.find(providerId))?.status ?? 'none';
    return { status: this.areOffered && status !== 'closed' ? status : 'unavailable' };
  }

  /** Reads the account again from Stripe. Should that fail, the sweep takes over. */
  async refresh(providerId: string): Promise<void> {
    const [[reading]] = await this.dataSource.query<[Reading[]]>(
      `UPDATE billing.payout_account SET last_reading = last_reading + 1, check_at = $2
       WHERE provider_id = $1 AND status <> 'closed'
       RETURNING stripe_id AS "stripeId", last_reading AS "lastReading"`,
      [providerId, this.after(RETRY_MS)],
    );
    if (!reading) return;
    const { stripeId, lastReading: savedReading } = reading;
    const found = await this.stripe.call((stripe) =>
      stripe.accounts.retrieve(stripeId).catch(tolerateDisconnection),
    );
    await this.dataSource.transaction(async (manager) => {
      const account = await lockPayoutAccount(manager, providerId);
      if (account?.stripeId !== stripeId || account.status === 'closed') return;
      if (account.savedReading > savedReading) return;
      // A reading that began since may yet fail, so its retry stands.
      const checkAt = account.lastReading > savedReading ? account.checkAt : this.after(REST_MS);
      await this.save(manager, account, { status: standingOf(found), savedReading, checkAt });
    });
  }

  /** The Stripe account itself is its holder's, and stays open. Safe to repeat. */
  async close(manager: EntityManager, providerId: string): Promise<void> {
    const account = await lockPayoutAccount(manager, providerId);
    if (account) await this.save(manager, account, { status: 'closed', checkAt: null });
  }

  /** `account` is locked. Publishes whether it is ready, if that has changed. */
  async save(
    manager: EntityManager,
    account: PayoutAccount,
    changes: Partial<PayoutAccount> = {},
  ): Promise<void> {
    const id = account.providerId;
    const ready = this.areOffered && (changes.status ?? account.status) === 'ready';
    const version = account.version + Number(ready !== account.ready);
    await manager.update(PayoutAccount, id, { ...changes, ready, version });
    if (ready === account.ready) return;
    const event = { id, version, state: { ready } };
    await this.events.publish(manager, 'billing.payout-account.changed', event);
  }

  private after(ms: number): Date {
    return new Date(this.clock.now().getTime() + ms);
  }
}
