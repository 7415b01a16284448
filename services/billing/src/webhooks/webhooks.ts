import { ApiError, Clock, SETTINGS, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import type { BillingSettings } from '../config';
import { ConnectEvents } from '../connect/connect-events';
import { Customer } from '../customers/customer.entity';
import { Refunds } from '../payments/refunds';
import { Reconciliation } from '../reconciliation/reconciliation';
import { PaymentUnavailable } from '../stripe/stripe-api';
import { StripeEvent } from './stripe-event.entity';
import { verifiedEvent, type VerifiedEvent } from './verified-event';

const ABOUT_A_CUSTOMER = /^(checkout\.session|customer\.subscription|invoice|payment_method)\./;
const ABOUT_A_REFUND = /^(refund\.|charge\.refund)/;
/** As long as Stripe can send an event again. */
const KEPT_MS = 30 * 86_400_000;

/** An event only says whom to ask Stripe about. As a sweep, this forgets the old ones. */
@Injectable()
export class Webhooks implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly reconciliation: Reconciliation,
    private readonly refunds: Refunds,
    private readonly connectEvents: ConnectEvents,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BillingSettings,
  ) {}

  async receive(body: Uint8Array, signature = ''): Promise<void> {
    const { STRIPE_WEBHOOK_SECRET: secret, STRIPE_CONNECT_WEBHOOK_SECRET: connect } = this.settings;
    const own = verifiedEvent(body, signature, secret);
    const event = own ?? verifiedEvent(body, signature, connect);
    if (!event) {
      if (!secret) throw new PaymentUnavailable('STRIPE_WEBHOOK_SECRET is not set.');
      throw new ApiError(400, 'bad_signature', 'La signature de cet événement est invalide.');
    }
    // Whichever secret signed it, a connected account's event never reaches the platform's sales.
    if (event.account) {
      const { id: objectId = null, payment_intent: paymentIntentId = null } = event.data.object;
      const { account: accountId, type } = event;
      await this.connectEvents.dispatch({ accountId, type, objectId, paymentIntentId });
    } else if (own) await this.handle(own);
  }

  private async handle(event: VerifiedEvent): Promise<void> {
    const { id, type } = event;
    const { manager } = this.dataSource;
    await manager
      .createQueryBuilder()
      .insert()
      .into(StripeEvent)
      .values({ id, type, receivedAt: this.clock.now() })
      .orIgnore()
      .execute();
    if (await manager.existsBy(StripeEvent, { id, handled: true })) return;
    const providerId = await this.concerned(event);
    // A failure is ours to retry: refusing the event would, in time, have Stripe stop sending any.
    if (providerId && !(await this.reconciliation.attempt(providerId))) return;
    await manager.update(StripeEvent, id, { handled: true });
  }

  async run(): Promise<void> {
    const limit = new Date(this.clock.now().getTime() - KEPT_MS);
    await this.dataSource.manager.delete(StripeEvent, { receivedAt: LessThan(limit) });
  }

  /** Undefined for whatever else happens in the operator's Stripe account. */
  private async concerned({ type, data }: VerifiedEvent): Promise<string | undefined> {
    const { customer: stripeId, payment_intent: paymentIntentId } = data.object;
    if (paymentIntentId && ABOUT_A_REFUND.test(type)) {
      return (await this.refunds.note(paymentIntentId))?.providerId;
    }
    if (!stripeId || !ABOUT_A_CUSTOMER.test(type)) return undefined;
    return (await this.dataSource.manager.findOneBy(Customer, { stripeId }))?.providerId;
  }
}
