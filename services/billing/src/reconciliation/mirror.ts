import { LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, type EntityManager } from 'typeorm';
import { Customer, lockCustomer } from '../customers/customer.entity';
import { paymentOf, refundedCents } from '../payments/payment-of';
import { Payment } from '../payments/payment.entity';
import { StripeApi } from '../stripe/stripe-api';
import { Standings } from '../subscriptions/standings';
import { isKnownStatus, planOf, subscriptionsOf } from '../subscriptions/subscription-of';
import { currentOf, Subscription } from '../subscriptions/subscription.entity';

const UNLESS_UNCHANGED = { conflictPaths: ['id'], skipUpdateIfNoValuesChanged: true };

interface Reading {
  subscriptions: Stripe.Subscription[];
  invoices: Stripe.Invoice[];
  /** By payment. */
  refunds: Map<string, Stripe.Refund[]>;
}

/** Copies an establishment's subscriptions and invoices from Stripe. Events only say when to. */
@Injectable()
export class Mirror {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly standings: Standings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /**
   * Afterwards the copy is no older than this call. No lock is held while Stripe answers, so a
   * reading is saved only if no other was saved meanwhile: the old never replaces the new.
   */
  async refresh(providerId: string): Promise<void> {
    let first: number | undefined;
    for (;;) {
      const begun = await this.begin(providerId);
      if (!begun) return;
      first ??= begun.lastReading;
      const reading = await this.read(begun);
      const saved = await this.dataSource.transaction(async (manager) => {
        const customer = await lockCustomer(manager, providerId);
        if (customer.savedReading !== begun.savedReading) return customer.savedReading;
        await manager.update(Customer, providerId, { savedReading: begun.lastReading });
        await this.save(manager, customer, reading);
        return begun.lastReading;
      });
      // A rival that began later serves as well, and a second rival always has: two turns at most.
      if (saved >= first) return;
    }
  }

  private begin(providerId: string): Promise<Customer | null> {
    return this.dataSource.transaction(async (manager) => {
      await manager.increment(Customer, { providerId }, 'lastReading', 1);
      return manager.findOneBy(Customer, { providerId });
    });
  }

  private async read({ providerId, stripeId }: Customer): Promise<Reading> {
    const theirs = { customer: stripeId, limit: 100 };
    const subscriptions = await this.stripe.all((stripe) =>
      stripe.subscriptions.list({
        ...theirs,
        status: 'all',
        expand: ['data.default_payment_method'],
      }),
    );
    // After the subscriptions, so that the invoice behind a status is there.
    const invoices = await this.stripe.all((stripe) =>
      stripe.invoices.list({ ...theirs, expand: ['data.payments'] }),
    );
    const refunds = new Map<string, Stripe.Refund[]>();
    const refunded = await this.dataSource.manager.findBy(Payment, {
      providerId,
      hasRefunds: true,
    });
    for (const { id, paymentIntentId } of refunded) {
      if (!paymentIntentId) continue;
      const about = { payment_intent: paymentIntentId };
      refunds.set(id, await this.stripe.all((stripe) => stripe.refunds.list(about)));
    }
    return { subscriptions, invoices, refunds };
  }

  private async save(manager: EntityManager, customer: Customer, reading: Reading): Promise<void> {
    const { providerId } = customer;
    const plans = new Map(
      reading.subscriptions.flatMap((read) => {
        const plan = planOf(read);
        return plan ? [[read.id, plan] as const] : [];
      }),
    );
    const payments = reading.invoices.flatMap((read) => paymentOf(read, providerId, plans) ?? []);
    if (payments.length > 0) await manager.upsert(Payment, payments, UNLESS_UNCHANGED);
    for (const [id, refunds] of reading.refunds) {
      await manager.update(Payment, id, { refundedCents: refundedCents(refunds) });
    }

    const known = await manager.findBy(Subscription, { providerId });
    const rows = subscriptionsOf(reading.subscriptions, { providerId, known, payments });
    if (rows.length > 0) await manager.upsert(Subscription, rows, UNLESS_UNCHANGED);
    for (const { id, status } of rows.filter((row) => !isKnownStatus(row.status))) {
      this.logger.warn({ subscriptionId: id, status }, 'unknown subscription status');
    }

    await this.standings.restate(manager, customer, currentOf(known));
  }
}
