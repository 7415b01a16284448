import { CHECKOUT_FAILED } from '@belle-heure/contracts';
import { ApiError, LOGGER, SETTINGS, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import Stripe from 'stripe';
import type { BillingSettings } from '../config';
import { openStripe } from './open-stripe';

/** Stripe is down, slow or not set up, or it refused a call; `reason` says which, for operators. */
export class PaymentUnavailable extends ApiError {
  constructor(
    readonly reason: string,
    message = CHECKOUT_FAILED,
  ) {
    super(503, 'payment_unavailable', message);
  }
}

/** For a step that the usual message would not describe. */
export function failingWith<Result>(message: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    throw error instanceof PaymentUnavailable
      ? new PaymentUnavailable(error.reason, message)
      : error;
  });
}

/** For `catch`: lets a call be refused on its merits, such as a declined card, but not fail. */
export function tolerateRefusal(error: unknown): null {
  const { StripeCardError, StripeInvalidRequestError } = Stripe.errors;
  if (error instanceof StripeCardError || error instanceof StripeInvalidRequestError) return null;
  throw error;
}

/** The one way to Stripe. Never call it inside a transaction. */
@Injectable()
export class StripeApi {
  private readonly stripe: Stripe | null;

  constructor(
    @Inject(SETTINGS) settings: BillingSettings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.stripe = openStripe(settings);
    for (const name of ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'] as const) {
      if (!settings[name]) logger.warn(`${name} is not set, which payments need`);
    }
  }

  get isSetUp(): boolean {
    return this.stripe !== null;
  }

  async call<Result>(request: (stripe: Stripe) => PromiseLike<Result>): Promise<Result> {
    if (!this.stripe) throw new PaymentUnavailable('STRIPE_SECRET_KEY is not set.');
    try {
      return await request(this.stripe);
    } catch (error) {
      if (!(error instanceof Stripe.errors.StripeError)) throw error;
      // Stripe's message can quote a parameter, such as an e-mail address.
      const { type, code, param, statusCode, requestId } = error;
      this.logger.error({ stripe: { type, code, param, statusCode, requestId } }, 'Stripe failed');
      throw new PaymentUnavailable(error.message);
    }
  }

  /** Every item of a list, across its pages. */
  all<Item>(list: (stripe: Stripe) => AsyncIterable<Item>): Promise<Item[]> {
    return this.call(async (stripe) => {
      const items: Item[] = [];
      for await (const item of list(stripe)) items.push(item);
      return items;
    });
  }
}
