import { Clock, LOGGER, type Logger, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, In, LessThanOrEqual } from 'typeorm';
import { CHECKOUT_WATCH_MS, Checkouts } from '../checkouts/checkouts';
import { Customer, lockCustomer } from '../customers/customer.entity';
import { Checkout, UNSETTLED } from '../checkouts/checkout.entity';
import { Customers } from '../customers/customers';
import { PaymentUnavailable, StripeApi } from '../stripe/stripe-api';
import { Mirror } from './mirror';

const HOUR_MS = 3_600_000;
const RETRY_MS = 60_000;
const ROUND_SIZE = 10;

/** Runs outside any transaction, on a fresh copy. If it throws, it runs again within minutes. */
export type Step = (providerId: string) => Promise<void>;

/** Does each in turn: one that keeps failing must not hold up the others. */
async function failuresOf(works: (() => Promise<unknown>)[]): Promise<unknown[]> {
  const failures: unknown[] = [];
  for (const work of works) await work().catch((error: unknown) => failures.push(error));
  return failures;
}

/** Brings an establishment in line with Stripe: on a webhook, on a return, and periodically. */
@Injectable()
export class Reconciliation implements Sweep {
  readonly everyMs = 5000;
  private readonly steps: Step[] = [];

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly customers: Customers,
    private readonly checkouts: Checkouts,
    private readonly mirror: Mirror,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** A feature calls this from its constructor. The step must be safe to run twice at once. */
  join(step: Step): void {
    this.steps.push(step);
  }

  /** Throws unless the copy and the payment pages are up to date. False if a step must run again. */
  async reconcile(providerId: string): Promise<boolean> {
    const customer = await this.customers.find(providerId);
    if (!customer) return true;
    // Due again first, so that neither a failure nor a crash is the end of it.
    const retryAt = this.after(RETRY_MS);
    await this.dataSource.manager.update(Customer, providerId, { reconcileAt: retryAt });
    await this.mirror.refresh(providerId);
    const pages = await this.checkouts.unsettled(providerId);
    const unsettled = await failuresOf(pages.map((page) => () => this.checkouts.settle(page)));
    const unfinished = await failuresOf([
      ...this.steps.map((step) => () => step(providerId)),
      () => this.customers.updateDetails(customer),
    ]);
    for (const error of unfinished) this.report(providerId, error);
    if (unsettled.length > 0) throw unsettled[0];
    if (unfinished.length === 0) await this.putOff(providerId, retryAt);
    return unfinished.length === 0;
  }

  /** The same, for a caller that leaves any failure to the next round. */
  attempt(providerId: string): Promise<boolean> {
    return this.reconcile(providerId).catch((error: unknown) => {
      this.report(providerId, error);
      return false;
    });
  }

  async run(): Promise<void> {
    if (!this.stripe.isSetUp) return;
    const { manager } = this.dataSource;
    const isDue = { reconcileAt: LessThanOrEqual(this.clock.now()) };
    const due = await manager.find(Customer, {
      where: isDue,
      order: { reconcileAt: 'ASC' },
      take: ROUND_SIZE,
    });
    for (const { providerId } of due) {
      const claim = { reconcileAt: this.after(RETRY_MS) };
      const { affected } = await manager.update(Customer, { providerId, ...isDue }, claim);
      // Stripe may be down: the rest wait for the next round.
      if (affected === 1 && !(await this.attempt(providerId))) return;
    }
  }

  private putOff(providerId: string, retryAt: Date): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { reconcileAt, standing } = await lockCustomer(manager, providerId);
      // Someone has asked for another round since this one began.
      if (reconcileAt.getTime() !== retryAt.getTime()) return;
      const watching = await manager.existsBy(Checkout, { providerId, status: In(UNSETTLED) });
      const restMs = standing === 'grace' ? HOUR_MS : 6 * HOUR_MS;
      await manager.update(Customer, providerId, {
        reconcileAt: this.after(watching ? CHECKOUT_WATCH_MS : restMs),
      });
    });
  }

  private report(providerId: string, err: unknown): void {
    const level = err instanceof PaymentUnavailable ? 'warn' : 'error';
    this.logger[level]({ err, providerId }, 'reconciliation failed');
  }

  private after(ms: number): Date {
    return new Date(this.clock.now().getTime() + ms);
  }
}
