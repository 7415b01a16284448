import { ApiError, Clock, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import type { BillingSettings } from '../config';
import { establishmentName } from '../replicas/establishment-name';
import { StripeApi } from '../stripe/stripe-api';
import { lockPayoutAccount, PayoutAccount } from './payout-account.entity';
import { PayoutAccounts } from './payout-accounts';

const RETURN_PATH = '/pro/dashboard?tab=deposits&stripe=';
const HOUR_MS = 3_600_000;
const FIRST_CHECK_MS = 15 * 60_000;
/** The card networks' code for hairdressers and beauty salons. */
const SALON_MCC = '7230';

/** The salon is the merchant: it pays Stripe's fees, and the platform bears none of its losses. */
const CONTROLLER: Stripe.AccountCreateParams.Controller = {
  fees: { payer: 'account' },
  losses: { payments: 'stripe' },
  requirement_collection: 'stripe',
  stripe_dashboard: { type: 'full' },
};

@Injectable()
export class Onboarding {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly accounts: PayoutAccounts,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BillingSettings,
  ) {}

  /** The address of Stripe's page, which serves once. */
  async open(providerId: string): Promise<string> {
    if (!this.accounts.areOffered) {
      const message = 'Les arrhes ne sont pas disponibles sur ce site pour le moment.';
      throw new ApiError(409, 'deposits_unavailable', message);
    }
    await this.accounts.refresh(providerId);
    const known = await this.accounts.find(providerId);
    const account =
      known && known.status !== 'disconnected'
        ? known.stripeId
        : await this.create(providerId, known?.stripeId);
    const back = this.settings.PUBLIC_URL + RETURN_PATH;
    const { url } = await this.stripe.call((stripe) =>
      stripe.accountLinks.create({
        account,
        type: 'account_onboarding',
        return_url: `${back}return`,
        refresh_url: `${back}expired`,
      }),
    );
    return url;
  }

  private async create(providerId: string, formerId?: string): Promise<string> {
    const name = await establishmentName(this.dataSource.manager, providerId);
    const params: Stripe.AccountCreateParams = {
      controller: CONTROLLER,
      country: 'FR',
      business_profile: { mcc: SALON_MCC, name: name ?? undefined },
      metadata: { providerId },
    };
    // A key replays a refusal for a day, hence the hour. At worst Stripe is left a spare account,
    // to which no link ever leads.
    const hour = Math.floor(this.clock.now().getTime() / HOUR_MS);
    const digest = createHash('sha256').update(JSON.stringify([params, formerId, hour]));
    const once = { idempotencyKey: `payout-account:${digest.digest('base64url')}` };
    const { id } = await this.stripe.call((stripe) => stripe.accounts.create(params, once));
    return this.record(providerId, id, formerId);
  }

  /** Of two that race, the first stands. Gives the one that does. */
  private record(providerId: string, stripeId: string, formerId?: string): Promise<string> {
    const checkAt = new Date(this.clock.now().getTime() + FIRST_CHECK_MS);
    const fresh = { providerId, stripeId, status: 'unfinished', checkAt } as const;
    return this.dataSource.transaction(async (manager) => {
      await manager
        .createQueryBuilder()
        .insert()
        .into(PayoutAccount)
        .values(fresh)
        .orIgnore()
        .execute();
      const account = await lockPayoutAccount(manager, providerId);
      if (!account) throw new Error(`${stripeId} is another establishment’s account.`);
      if (account.stripeId !== formerId || account.status === 'closed') return account.stripeId;
      await this.accounts.save(manager, account, fresh);
      return stripeId;
    });
  }
}
