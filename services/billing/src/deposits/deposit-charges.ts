import { depositReturnPath, type DepositVoucher } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import type { BillingSettings } from '../config';
import { tolerateDisconnection } from '../connect/account-standing';
import { StripeApi, tolerateRefusal } from '../stripe/stripe-api';
import type { StoredDeposit } from './deposit.entity';

/** Stripe's least is 30 minutes, by its own clock. The sweep closes the page sooner, at `payBy`. */
const PAGE_MINUTES = 31;
const MAX_NAME_LENGTH = 200;

const on = ({ stripeAccountId }: StoredDeposit): Stripe.RequestOptions => ({
  stripeAccount: stripeAccountId ?? undefined,
});

/** Direct charges on an establishment's account. A reading is null once that is disconnected. */
@Injectable()
export class DepositCharges {
  constructor(
    private readonly stripe: StripeApi,
    @Inject(SETTINGS) private readonly settings: BillingSettings,
  ) {}

  returnUrlOf(id: string): string {
    return this.settings.PUBLIC_URL + depositReturnPath(id);
  }

  openPage(
    voucher: DepositVoucher,
    stripeAccount: string,
    now: Date,
  ): Promise<Stripe.Checkout.Session> {
    const { bookingId, amountCents, title, startsAt, timeZone } = voucher;
    const name = [...`Arrhes\u00a0: ${title}`].slice(0, MAX_NAME_LENGTH).join('');
    const description = `${voucher.establishment}, ${formatDateTime(startsAt, timeZone, 'long')}`;
    const product = { name, description };
    const minute = Math.ceil(now.getTime() / 60_000);
    const params: Stripe.Checkout.SessionCreateParams = {
      mode: 'payment',
      line_items: [
        {
          quantity: 1,
          price_data: { currency: 'eur', unit_amount: amountCents, product_data: product },
        },
      ],
      custom_text: { submit: { message: voucher.terms } },
      metadata: { bookingId },
      payment_intent_data: { description: `${name}, ${description}`, metadata: { bookingId } },
      locale: 'fr',
      allowed_payment_method_types: ['card'],
      expires_at: (minute + PAGE_MINUTES) * 60,
      success_url: `${this.returnUrlOf(bookingId)}?payment=success`,
      cancel_url: `${this.returnUrlOf(bookingId)}?payment=cancelled`,
    };
    // A key serves only for the same parameters, and the expiry changes with the minute.
    const once = { stripeAccount, idempotencyKey: `deposit:${bookingId}:${minute}` };
    return this.stripe.call((stripe) => stripe.checkout.sessions.create(params, once));
  }

  /** `closing` first stops it from being paid, unless it just was. */
  readPage(deposit: StoredDeposit, closing = false): Promise<Stripe.Checkout.Session | null> {
    const { sessionId: id } = deposit;
    if (!id) return Promise.resolve(null);
    return this.stripe.call(async ({ checkout: { sessions } }) => {
      if (closing) {
        await sessions
          .expire(id, {}, on(deposit))
          .catch(tolerateDisconnection)
          .catch(tolerateRefusal);
      }
      return sessions
        .retrieve(id, { expand: ['payment_intent'] }, on(deposit))
        .catch(tolerateDisconnection);
    });
  }

  readRefunds(deposit: StoredDeposit, paymentIntentId: string): Promise<Stripe.Refund[] | null> {
    return this.stripe.call((stripe) =>
      stripe.refunds
        .list({ payment_intent: paymentIntentId }, on(deposit))
        .autoPagingToArray({ limit: 10_000 })
        .catch(tolerateDisconnection),
    );
  }

  /** Gives back all that is left. Whether it did is for the next reading to say. */
  async refund(deposit: StoredDeposit, paymentIntentId: string): Promise<void> {
    const idempotencyKey = `deposit-refund:${deposit.id}:${deposit.refundFailures}`;
    await this.stripe.call((stripe) =>
      stripe.refunds
        .create({ payment_intent: paymentIntentId }, { ...on(deposit), idempotencyKey })
        .catch(tolerateDisconnection)
        .catch(tolerateRefusal),
    );
  }
}
