import { z } from 'zod';
import { idSchema, line } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { avatarIdSchema } from '../identity/profile';
import { REFERRAL_STATUSES } from './referral-options';

const referralSchema = z.object({
  id: idSchema,
  status: z
    .enum(REFERRAL_STATUSES)
    .describe('`completed` once subscribed; `expired` when no invoice was paid in time'),
  rewardEarned: z.boolean().describe('The referred establishment has paid an invoice'),
  rewardGiven: z.boolean().describe('The referrer’s free month is on their subscription'),
  createdAt: z.iso.datetime(),
  referred: z.object({
    establishmentName: z.string().nullable(),
    fullName: z.string().nullable(),
    username: z.string().nullable(),
    avatarId: avatarIdSchema,
  }),
});
export type Referral = z.infer<typeof referralSchema>;

const referralSummarySchema = z.object({
  code: z.string(),
  totalReferrals: z.int(),
  completedReferrals: z.int(),
  pendingReferrals: z.int(),
  bonusMonths: z.int().describe('Earned by referring, whether applied yet or not'),
});
export type ReferralSummary = z.infer<typeof referralSummarySchema>;

export const referralRoutes = {
  getReferralCode: route({
    method: 'GET',
    path: '/api/billing/referral-codes/:code',
    summary: 'Whose referral code this is',
    access: 'public',
    params: z.object({ code: line(40) }),
    response: z.object({ referrerName: z.string() }),
    errors: { 404: ['referral_code_not_found'] },
  }),
  getReferralSummary: route({
    method: 'GET',
    path: '/api/billing/pro/referrals/summary',
    summary: 'The establishment’s referral code, and what it has brought',
    access: 'owner',
    response: referralSummarySchema,
  }),
  listReferrals: route({
    method: 'GET',
    path: '/api/billing/pro/referrals',
    summary: 'Those whom the establishment has referred, latest first',
    access: 'owner',
    query: z.object(paging(10)),
    response: pageOf(referralSchema),
  }),
};
