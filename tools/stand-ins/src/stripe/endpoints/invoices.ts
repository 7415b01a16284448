import type Stripe from 'stripe';
import { z } from 'zod';
import type { Account } from '../account/account';
import { idOf } from '../account/records';
import { endpoint, NO_PARAMS, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { flag, someOf, text } from '../api/params';
import { cardDeclined, invalid } from '../api/stripe-error';
import { cardOf, isFailing } from '../billing/cards';
import { defaultCardFor } from '../billing/collection';
import { markPaid, voidInvoice } from '../billing/invoicing';

function openInvoice({ store }: Account, id: string): Stripe.Invoice {
  const invoice = store.get('invoice', id);
  if (invoice.status !== 'open') throw invalid(`Invoice is already ${invoice.status}.`);
  return invoice;
}

const payment = someOf({ off_session: flag, payment_method: text });

/** A failure here leaves the automatic retries as they were. */
function pay(
  account: Account,
  { payment_method }: z.infer<typeof payment>,
  id: string,
): Stripe.Invoice {
  const invoice = openInvoice(account, id);
  const card = payment_method
    ? cardOf(account, idOf(invoice.customer ?? ''), payment_method, 'payment_method')
    : defaultCardFor(account, invoice);
  if (!card) throw invalid('There is no default payment method for this invoice.');
  if (isFailing(account, card)) {
    account.emit('invoice.payment_failed', invoice);
    throw cardDeclined();
  }
  markPaid(account, invoice, card);
  return invoice;
}

const invoiceFilters = someOf({
  customer: text,
  status: z.enum(['draft', 'open', 'paid', 'uncollectible', 'void']),
  subscription: text,
});

const paymentFilters = someOf({
  invoice: text,
  payment: z.strictObject({ type: z.literal('payment_intent'), payment_intent: text }),
  status: z.enum(['canceled', 'open', 'paid']),
});

export const INVOICE_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/invoices/:id/pay', payment, pay),
  endpoint('POST /v1/invoices/:id/void', NO_PARAMS, (account, _params, id) => {
    const invoice = openInvoice(account, id);
    voidInvoice(account, invoice);
    return invoice;
  }),
  retrieval('invoices', 'invoice'),
  listing(
    'invoices',
    'invoice',
    invoiceFilters,
    (invoice, wanted) =>
      fits(wanted.customer, invoice.customer) &&
      fits(wanted.status, invoice.status) &&
      fits(wanted.subscription, invoice.parent?.subscription_details?.subscription),
  ),
  retrieval('invoice_payments', 'invoice_payment'),
  listing(
    'invoice_payments',
    'invoice_payment',
    paymentFilters,
    (paid, wanted) =>
      fits(wanted.invoice, paid.invoice) &&
      fits(wanted.status, paid.status) &&
      fits(wanted.payment?.payment_intent, paid.payment.payment_intent),
  ),
];
