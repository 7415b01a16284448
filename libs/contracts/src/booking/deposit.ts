import { z } from 'zod';
import { wholeNumber } from '../http/fields';
import { DEPOSIT_OCCASIONS, MAX_FIXED_DEPOSIT_CENTS, MIN_DEPOSIT_CENTS } from './deposit-options';

export const depositPolicySchema = z.object({
  when: z.enum(DEPOSIT_OCCASIONS, 'Veuillez choisir à qui demander des arrhes.'),
  percentage: wholeNumber(5, 100, 'Les arrhes doivent représenter de 5 à 100 % du prix.'),
  fixedCents: wholeNumber(
    MIN_DEPOSIT_CENTS,
    MAX_FIXED_DEPOSIT_CENTS,
    'Le montant doit être compris entre 0,50 € et 500 €.',
  )
    .nullable()
    .describe('In place of the percentage'),
  refundHours: wholeNumber(0, 336).describe('Until how long before the visit cancelling refunds'),
});
export type DepositPolicy = z.infer<typeof depositPolicySchema>;

/** What a client agrees to before paying. */
export const depositTermsSchema = z.object({ amountCents: z.int(), refundHours: z.int() });
export type DepositTerms = z.infer<typeof depositTermsSchema>;

export const depositOutcomeSchema = z
  .enum(['awaited', 'void', 'held', 'deducted', 'kept', 'returned'])
  .describe('`void`: not paid in time, and any later payment goes back. `returned` is final too');
export type DepositOutcome = z.infer<typeof depositOutcomeSchema>;

/** A booking's deposit, as booking decided it. */
export const depositSchema = depositTermsSchema.extend({
  payBy: z.iso.datetime(),
  refundUntil: z.iso.datetime().describe('A confirmed visit cancelled later loses it'),
  outcome: depositOutcomeSchema,
  reason: z
    .enum([
      'no_show',
      'cancelled_late',
      'cancelled_in_time',
      'not_confirmed',
      'agreed',
      'salon_cancelled',
      'deleted',
    ])
    .nullable()
    .describe('Why it is kept or returned. After `salon_cancelled` the salon owes as much again'),
  binding: z.boolean().describe('The establishment has, at some time, confirmed the booking'),
});
export type Deposit = z.infer<typeof depositSchema>;

export const refundStatusSchema = z
  .enum(['due', 'pending', 'done', 'failed', 'by_hand'])
  .describe('`failed` is tried again daily; `by_hand`: the establishment paid it back otherwise');
export type RefundStatus = z.infer<typeof refundStatusSchema>;

/** What billing last said of the money. */
export const depositMoneySchema = z.object({
  refund: refundStatusSchema.nullable(),
  refundedCents: z.int().describe('Given back or on its way, from here or from Stripe’s own pages'),
});
export type DepositMoney = z.infer<typeof depositMoneySchema>;

export const bookingDepositSchema = depositSchema.extend(depositMoneySchema.shape);
export type BookingDeposit = z.infer<typeof bookingDepositSchema>;

export const cancellationSchema = z.object({
  expected: z
    .literal('refund', 'Cette valeur n’existe pas.')
    .optional()
    .describe('A refund was promised on screen: refuse rather than lose the deposit'),
});
