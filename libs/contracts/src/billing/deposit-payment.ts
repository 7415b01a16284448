import { z } from 'zod';
import { depositMoneySchema } from '../booking/deposit';
import { idSchema } from '../http/fields';

/** Booking's word on what one account is to pay, which the browser carries to billing. */
export const depositVoucherSchema = z.object({
  bookingId: idSchema,
  providerId: idSchema,
  accountId: idSchema,
  amountCents: z.int(),
  payBy: z.iso.datetime(),
  establishment: z.string(),
  title: z.string(),
  startsAt: z.iso.datetime(),
  timeZone: z.string(),
  terms: z.string().describe('As the payment page words them'),
});
export type DepositVoucher = z.infer<typeof depositVoucherSchema>;

export const depositPaymentSchema = depositVoucherSchema
  .pick({ amountCents: true, establishment: true, title: true, startsAt: true, timeZone: true })
  .extend({ status: z.enum(['open', 'abandoned', 'paid']), ...depositMoneySchema.shape });
export type DepositPayment = z.infer<typeof depositPaymentSchema>;
