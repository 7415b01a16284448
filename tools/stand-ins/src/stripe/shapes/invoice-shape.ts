import type Stripe from 'stripe';
import { newId, OWN_ORIGIN, type Account } from '../account/account';
import { idOf, type Line } from '../account/records';
import { listShape } from '../api/paging';
import { amountsOf } from '../billing/amounts';
import { nulls } from './nulls';
import type { Period } from './subscription-shape';

export interface Bill {
  customer: Stripe.Customer;
  line: Line;
  period: Period;
  reason: Stripe.Invoice.BillingReason;
  /** Of the price: none for a trial, a part for a last period that is cut short. */
  share?: number;
  subscription?: Stripe.Subscription;
}

function lineShape({ store }: Account, invoice: string, bill: Bill): Stripe.InvoiceLineItem {
  const { line, period, share, subscription } = bill;
  const { subtotal, taxes } = amountsOf(line, share);
  const { name } = store.get('product', line.price.product);
  const item = subscription?.items.data[0];
  return {
    id: newId('il'),
    object: 'line_item',
    amount: subtotal,
    currency: line.price.currency,
    description: share === 0 ? `Période d’essai : ${name}` : name,
    discountable: true,
    discounts: [],
    invoice,
    livemode: false,
    metadata: subscription?.metadata ?? {},
    parent: item
      ? {
          type: 'subscription_item_details',
          invoice_item_details: null,
          subscription_item_details: {
            ...nulls('invoice_item proration_details'),
            proration: false,
            subscription: item.subscription,
            subscription_item: item.id,
          },
        }
      : null,
    period,
    pricing: {
      type: 'price_details',
      price_details: { price: line.price.id, product: idOf(line.price.product) },
      unit_amount_decimal: null,
    },
    quantity: line.quantity,
    subscription: subscription?.id ?? null,
    subtotal,
    taxes,
    ...nulls('discount_amounts pretax_credit_amounts quantity_decimal'),
  };
}

/** An invoice that is final, and still to be paid. */
export function invoiceShape(account: Account, bill: Bill, number: string): Stripe.Invoice {
  const { now } = account;
  const { customer, line, subscription } = bill;
  const { subtotal, total, excludingTax, taxes } = amountsOf(line, bill.share);
  const id = newId('in');
  return {
    id,
    object: 'invoice',
    account_country: 'FR',
    account_name: 'Belle Heure',
    amount_due: total,
    amount_overpaid: 0,
    amount_paid: 0,
    amount_remaining: total,
    amount_shipping: 0,
    attempt_count: 0,
    attempted: false,
    automatic_tax: { ...nulls('disabled_reason liability provider status'), enabled: false },
    billing_reason: bill.reason,
    collection_method: 'charge_automatically',
    created: now,
    currency: line.price.currency,
    customer: customer.id,
    customer_address: customer.address ?? null,
    customer_email: customer.email,
    customer_name: customer.name ?? null,
    customer_phone: customer.phone ?? null,
    default_tax_rates: [],
    discounts: [],
    effective_at: now,
    ending_balance: 0,
    hosted_invoice_url: `${OWN_ORIGIN}/stripe/invoices/${id}`,
    invoice_pdf: `${OWN_ORIGIN}/stripe/invoices/${id}/pdf`,
    issuer: { type: 'self' },
    lines: listShape(`/v1/invoices/${id}/lines`, [lineShape(account, id, bill)]),
    livemode: false,
    metadata: {},
    number,
    parent: subscription
      ? {
          type: 'subscription_details',
          quote_details: null,
          subscription_details: { metadata: subscription.metadata, subscription: subscription.id },
        }
      : null,
    payment_settings: nulls('default_mandate payment_method_options payment_method_types'),
    // As at Stripe, the period that is paid for is the line's, not this one.
    period_start: now,
    period_end: now,
    post_payment_credit_notes_amount: 0,
    pre_payment_credit_notes_amount: 0,
    starting_balance: 0,
    status: 'open',
    status_transitions: {
      ...nulls('marked_uncollectible_at paid_at voided_at'),
      finalized_at: now,
    },
    subtotal,
    subtotal_excluding_tax: excludingTax,
    total,
    total_excluding_tax: excludingTax,
    total_taxes: taxes,
    ...nulls(`account_tax_ids application automatically_finalizes_at custom_fields customer_account
      customer_shipping customer_tax_exempt default_payment_method default_source description
      due_date footer from_invoice last_finalization_error latest_revision next_payment_attempt
      on_behalf_of receipt_number rendering shipping_cost shipping_details statement_descriptor
      test_clock total_discount_amounts total_pretax_credit_amounts webhooks_delivered_at`),
  };
}
