import { Clock, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, In } from 'typeorm';
import type { BillingSettings } from '../config';
import { Customer, lockCustomer } from '../customers/customer.entity';
import { Customers, isNameless } from '../customers/customers';
import { Mirror } from '../reconciliation/mirror';
import { Prices } from '../stripe/prices';
import { PaymentUnavailable, StripeApi, tolerateRefusal } from '../stripe/stripe-api';
import { Checkout, UNSETTLED, type CheckoutStatus, type Purpose } from './checkout.entity';
import { outcomeOf } from './outcome';
import { sessionParams, type CheckoutRequest } from './session-params';

/** How long a page can be paid. Stripe's least is 30 minutes, by its own clock. */
export const CHECKOUT_MINUTES = 35;
/** How often Stripe is asked about a page that no event has settled. */
export const CHECKOUT_WATCH_MS = 120_000;

/** Each runs outside any transaction, at least once, and perhaps twice at the same time. */
export interface Fulfilment {
  /** The session's `payment_intent` and `subscription` are expanded. */
  fulfil(checkout: Checkout, session: Stripe.Checkout.Session): Promise<void>;
  /** The page expired, or its delayed payment failed. */
  abandon?(checkout: Checkout): Promise<void>;
}

@Injectable()
export class Checkouts {
  private readonly fulfilments = new Map<Purpose, Fulfilment>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly customers: Customers,
    private readonly prices: Prices,
    private readonly mirror: Mirror,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BillingSettings,
  ) {}

  /** A feature calls this from its constructor. */
  register(purpose: Purpose, fulfilment: Fulfilment): void {
    this.fulfilments.set(purpose, fulfilment);
  }

  async open(request: CheckoutRequest): Promise<Checkout & { url: string }> {
    const { providerId, purpose, offer, referenceId = null } = request;
    const [customer, line] = await Promise.all([
      this.customers.ensure(providerId),
      offer && this.prices.lineFor(offer),
    ]);
    const now = this.clock.now().getTime();
    const expiresAt = new Date(now + CHECKOUT_MINUTES * 60_000);
    const context = {
      customerId: customer.stripeId,
      askAddress: isNameless(customer),
      line,
      expiresAt,
      siteUrl: this.settings.PUBLIC_URL,
    };
    const { id, url } = await this.stripe.call((stripe) =>
      stripe.checkout.sessions.create(sessionParams(request, context)),
    );
    if (!url) throw new PaymentUnavailable('The session has no address.');
    return this.dataSource.transaction(async (manager) => {
      await lockCustomer(manager, providerId);
      const rank = ((await manager.maximum(Checkout, 'rank', { providerId })) ?? 0) + 1;
      const status = 'open' as const;
      const checkout = { id, providerId, rank, purpose, referenceId, status, expiresAt };
      await manager.insert(Checkout, checkout);
      await manager.update(Customer, providerId, {
        reconcileAt: new Date(now + CHECKOUT_WATCH_MS),
      });
      return { ...checkout, url };
    });
  }

  /** Oldest first. */
  unsettled(providerId: string): Promise<Checkout[]> {
    return this.dataSource.manager.find(Checkout, {
      where: { providerId, status: In(UNSETTLED) },
      order: { rank: 'ASC' },
    });
  }

  /** Fetches the session again and acts on Stripe's word. Safe to run twice. */
  async settle(checkout: Checkout): Promise<CheckoutStatus> {
    const { id, providerId, purpose } = checkout;
    const session = await this.stripe.call((stripe) =>
      stripe.checkout.sessions.retrieve(id, { expand: ['payment_intent', 'subscription'] }),
    );
    const status = outcomeOf(session);
    if (status === 'open') return status;
    const fulfilment = this.fulfilments.get(purpose);
    if (status === 'abandoned') await fulfilment?.abandon?.(checkout);
    if (status === 'fulfilled') {
      if (!fulfilment) throw new Error(`Nothing fulfils a payment for a ${purpose}.`);
      await this.mirror.refresh(providerId);
      await fulfilment.fulfil(checkout, session);
    }
    // Written last: after a crash above, the page is settled again.
    await this.dataSource.manager.update(Checkout, { id, status: In(UNSETTLED) }, { status });
    return status;
  }

  /** Stops a page from being paid. One that has just been paid is fulfilled instead. */
  async close(checkout: Checkout): Promise<CheckoutStatus> {
    await this.stripe.call((stripe) =>
      stripe.checkout.sessions.expire(checkout.id).catch(tolerateRefusal),
    );
    return this.settle(checkout);
  }

  /** Closes the pages for one purpose, or those before a rank, and says what each came to. */
  async closeAll(
    providerId: string,
    purpose: Purpose,
    before = Infinity,
  ): Promise<CheckoutStatus[]> {
    const outcomes: CheckoutStatus[] = [];
    for (const page of await this.unsettled(providerId)) {
      if (page.purpose === purpose && page.rank < before) outcomes.push(await this.close(page));
    }
    return outcomes;
  }

  /** For a page just opened: of two opened at once, the later alone can be paid. */
  closeEarlier({ providerId, purpose, rank }: Checkout): Promise<CheckoutStatus[]> {
    return this.closeAll(providerId, purpose, rank);
  }
}
