import type Stripe from 'stripe';
import { newId } from '../account/account';
import { companionId } from '../account/records';
import { nulls } from './nulls';

type Charge = Pick<Stripe.PaymentIntent, 'id' | 'amount' | 'created' | 'currency' | 'customer'>;

export function paymentIntentShape(charge: Charge): Stripe.PaymentIntent {
  return {
    object: 'payment_intent',
    ...charge,
    amount_capturable: 0,
    amount_received: 0,
    capture_method: 'automatic',
    confirmation_method: 'automatic',
    livemode: false,
    metadata: {},
    payment_method_types: ['card'],
    status: 'requires_payment_method',
    ...nulls(`allowed_payment_method_types application application_fee_amount
      automatic_payment_methods canceled_at cancellation_reason client_secret customer_account
      description excluded_payment_method_types last_payment_error latest_charge managed_payments
      next_action on_behalf_of payment_method payment_method_configuration_details
      payment_method_options payment_record processing receipt_email review setup_future_usage
      shipping source statement_descriptor statement_descriptor_suffix transfer_group`),
  };
}

export function invoicePaymentShape(
  invoice: Stripe.Invoice,
  intent: string,
): Stripe.InvoicePayment {
  return {
    id: companionId('inpay', invoice),
    object: 'invoice_payment',
    amount_paid: null,
    amount_requested: invoice.total,
    created: invoice.created,
    currency: invoice.currency,
    invoice: invoice.id,
    is_default: true,
    livemode: false,
    payment: { type: 'payment_intent', payment_intent: intent },
    status: 'open',
    status_transitions: nulls('canceled_at paid_at'),
  };
}

/** One that has succeeded. */
export function setupIntentShape(card: Stripe.PaymentMethod): Stripe.SetupIntent {
  return {
    id: newId('seti'),
    object: 'setup_intent',
    created: card.created,
    customer: card.customer,
    livemode: false,
    metadata: {},
    payment_method: card.id,
    payment_method_types: ['card'],
    status: 'succeeded',
    usage: 'off_session',
    ...nulls(`allowed_payment_method_types application automatic_payment_methods
      cancellation_reason client_secret description excluded_payment_method_types last_setup_error
      latest_attempt mandate next_action on_behalf_of payment_method_configuration_details
      payment_method_options single_use_mandate`),
  };
}

/** That of a payment which has succeeded. */
export function chargeShape(intent: Stripe.PaymentIntent, card: string): Stripe.Charge {
  const { id, amount, created, currency, customer, description, metadata, receipt_email } = intent;
  return {
    id: companionId('ch', id),
    object: 'charge',
    ...{ amount, created, currency, customer, description, metadata, receipt_email },
    amount_captured: amount,
    amount_refunded: 0,
    billing_details: nulls('address email name phone tax_id'),
    captured: true,
    disputed: false,
    livemode: false,
    paid: true,
    payment_intent: id,
    payment_method: card,
    refunded: false,
    status: 'succeeded',
    ...nulls(`application application_fee application_fee_amount balance_transaction
      calculated_statement_descriptor failure_balance_transaction failure_code failure_message
      fraud_details on_behalf_of outcome payment_method_details receipt_number receipt_url review
      shipping source source_transfer statement_descriptor statement_descriptor_suffix
      transfer_data transfer_group`),
  };
}
