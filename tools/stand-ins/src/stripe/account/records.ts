import type Stripe from 'stripe';

/** What is sold: the stand-in knows one line to a checkout, a subscription or an invoice. */
export interface Line {
  price: Stripe.Price;
  quantity: number;
  taxRates: Stripe.TaxRate[];
}

/** What a Checkout session was asked for and does not show. */
export interface Order {
  id: string;
  object: 'order';
  line?: Line;
  trialEnd?: number;
  trialDays?: number;
  /** For the subscription, payment intent or setup intent that it makes. */
  description?: string;
  receiptEmail?: string;
  metadata: Stripe.Metadata;
}

/** The answer given under an idempotency key. */
export interface KeptAnswer {
  id: string;
  object: 'answer';
  created: number;
  request: string;
  status: number;
  body: string;
}

/** An address that leads to a connected account's onboarding. */
export interface OnboardingLink {
  id: string;
  object: 'onboarding_link';
  account: string;
  expiresAt: number;
  refreshUrl: string;
  returnUrl: string;
  state: 'new' | 'opened' | 'used';
}

/** An event on its way. `connect` marks a connected account's, which has its own secret. */
export interface Delivery {
  id: string;
  object: 'delivery';
  type: string;
  body: string;
  queuedAt: number;
  connect?: boolean;
}

/** Everything that is stored, by its `object`: Stripe's own, then the stand-in's notes. */
export interface Records {
  account: Stripe.Account;
  charge: Stripe.Charge;
  'checkout.session': Stripe.Checkout.Session;
  customer: Stripe.Customer;
  invoice: Stripe.Invoice;
  invoice_payment: Stripe.InvoicePayment;
  payment_intent: Stripe.PaymentIntent;
  payment_method: Stripe.PaymentMethod;
  price: Stripe.Price;
  product: Stripe.Product;
  refund: Stripe.Refund;
  setup_intent: Stripe.SetupIntent;
  subscription: Stripe.Subscription;
  tax_rate: Stripe.TaxRate;

  answer: KeptAnswer;
  deleted_customer: { id: string; object: 'deleted_customer' };
  delivery: Delivery;
  disconnection: { id: string; object: 'disconnection' };
  failing_card: { id: string; object: 'failing_card' };
  onboarding_link: OnboardingLink;
  order: Order;
  refund_hold: { id: string; object: 'refund_hold' };
}

export type Kind = keyof Records;
export type Stored = Records[Kind];

/** A field that holds an id, unless it was expanded. */
export type Reference = string | { id: string };

export const idOf = (reference: Reference): string =>
  typeof reference === 'string' ? reference : reference.id;

/** The id of the one `prefix` record that goes with another, so that it needs no index. */
export const companionId = (prefix: string, owner: Reference): string =>
  `${prefix}_${idOf(owner).replace(/^.*_/, '')}`;
