import type Stripe from 'stripe';
import { newId } from '../account/account';
import type { Line } from '../account/records';
import { listShape } from '../api/paging';
import { nulls } from './nulls';

export interface Period {
  start: number;
  end: number;
}

function planShape({
  id,
  created,
  currency,
  product,
  unit_amount,
  recurring,
}: Stripe.Price): Stripe.Plan {
  return {
    id,
    object: 'plan',
    active: true,
    amount: unit_amount,
    billing_scheme: 'per_unit',
    created,
    currency,
    interval: recurring?.interval ?? 'month',
    interval_count: recurring?.interval_count ?? 1,
    livemode: false,
    metadata: {},
    product,
    usage_type: 'licensed',
    ...nulls('amount_decimal meter nickname tiers_mode transform_usage trial_period_days'),
  };
}

/** A subscription whose first invoice is yet to be made. */
export function subscriptionShape(
  customer: string,
  line: Line,
  period: Period,
): Stripe.Subscription {
  const id = newId('sub');
  const item: Stripe.SubscriptionItem = {
    ...nulls('billing_thresholds current_trial'),
    id: newId('si'),
    object: 'subscription_item',
    created: period.start,
    current_period_start: period.start,
    current_period_end: period.end,
    discounts: [],
    metadata: {},
    plan: planShape(line.price),
    price: line.price,
    quantity: line.quantity,
    subscription: id,
    tax_rates: line.taxRates,
  };
  return {
    id,
    object: 'subscription',
    automatic_tax: { disabled_reason: null, enabled: false, liability: null },
    billing_cycle_anchor: period.start,
    billing_mode: { flexible: null, type: 'flexible' },
    billing_schedules: [],
    cancel_at_period_end: false,
    collection_method: 'charge_automatically',
    created: period.start,
    currency: line.price.currency,
    customer,
    discounts: [],
    invoice_settings: {
      ...nulls('account_tax_ids custom_fields description footer'),
      issuer: { type: 'self' },
    },
    items: listShape(`/v1/subscription_items?subscription=${id}`, [item]),
    livemode: false,
    metadata: {},
    start_date: period.start,
    status: 'incomplete',
    ...nulls(`application application_fee_percent billing_cycle_anchor_config billing_thresholds
      cancel_at canceled_at cancellation_details customer_account days_until_due
      default_payment_method default_source description ended_at latest_invoice managed_payments
      next_pending_invoice_item_invoice on_behalf_of pause_collection payment_settings
      pending_invoice_item_interval pending_setup_intent pending_update schedule test_clock
      transfer_data trial_end trial_settings trial_start`),
  };
}
