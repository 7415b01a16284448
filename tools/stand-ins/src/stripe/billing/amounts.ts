import type Stripe from 'stripe';
import type { Line } from '../account/records';

export interface Amounts {
  subtotal: number;
  total: number;
  excludingTax: number;
  taxes: Stripe.Invoice.TotalTax[];
}

/** What a line costs, or a share of it. */
export function amountsOf({ price, quantity, taxRates }: Line, share = 1): Amounts {
  const subtotal = Math.round((price.unit_amount ?? 0) * quantity * share);
  const [rate] = taxRates;
  if (!rate) return { subtotal, total: subtotal, excludingTax: subtotal, taxes: [] };
  const { id, inclusive, percentage } = rate;
  const tax = Math.round((subtotal * percentage) / (inclusive ? 100 + percentage : 100));
  const excludingTax = inclusive ? subtotal - tax : subtotal;
  return {
    subtotal,
    total: excludingTax + tax,
    excludingTax,
    taxes: [
      {
        amount: tax,
        tax_behavior: inclusive ? 'inclusive' : 'exclusive',
        tax_rate_details: { tax_rate: id },
        taxability_reason: 'not_available',
        taxable_amount: excludingTax,
        type: 'tax_rate_details',
      },
    ],
  };
}
