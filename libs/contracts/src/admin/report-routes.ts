import { z } from 'zod';
import { REPORT_REASONS } from '../catalogue/review-options';
import { reviewSchema } from '../catalogue/review-routes';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import { conversationReportSchema, threadSchema } from '../messaging/conversation';
import { threadQuery } from '../messaging/conversation-routes';
import { adminListFields, adminPageOf, adminPaging, reasonBody } from './admin-list';

const statusSchema = z.enum(['open', 'upheld', 'dismissed'], 'Ce statut est inconnu.');
export type ReportStatus = z.infer<typeof statusSchema>;

const reportsQuery = z.object({
  ...adminListFields('createdAt'),
  status: statusSchema.optional(),
  ...adminPaging,
});
export type ReportsQuery = z.infer<typeof reportsQuery>;

const decisionSchema = z.object({
  outcome: statusSchema.exclude(['open'], 'Cette décision est inconnue.'),
  reason: reasonBody.shape.reason.describe(
    'Mailed to the author when the report is upheld, and to the reporter when it is dismissed',
  ),
});
export type ReportDecision = z.infer<typeof decisionSchema>;

const standing = {
  status: statusSchema,
  decidedAt: z.iso.datetime().nullable(),
  decisionReason: z.string().nullable(),
};

const reportedReviewSchema = z.object({
  id: idSchema,
  review: reviewSchema,
  removed: z.boolean().describe('After this report or another'),
  establishment: z.string(),
  byEstablishment: z.boolean().describe('The reporter is the reviewed establishment'),
  reason: z.enum(REPORT_REASONS),
  details: z.string().nullable(),
  createdAt: z.iso.datetime(),
  ...standing,
});
export type ReportedReview = z.infer<typeof reportedReviewSchema>;

const reportedConversationSchema = conversationReportSchema.extend({
  ...standing,
  warnings: z.int().describe('How many the reported party has had, in any conversation'),
});
export type ReportedConversation = z.infer<typeof reportedConversationSchema>;

const list = { method: 'GET', access: 'admin', query: reportsQuery } as const;

const decide = {
  method: 'POST',
  access: 'admin',
  params: idParams,
  body: decisionSchema,
  errors: { 404: ['report_not_found'], 409: ['already_decided'] },
} as const;

export const reviewReportRoutes = {
  listReviewReports: route({
    ...list,
    path: '/api/catalogue/admin/reports',
    summary: 'The reports of reviews, found by establishment, comment or details',
    response: adminPageOf(reportedReviewSchema),
  }),
  decideReviewReport: route({
    ...decide,
    path: '/api/catalogue/admin/reports/:id/decision',
    summary: 'Dismiss a report, or remove its review, which upholds all of its open reports',
  }),
};

export const conversationReportRoutes = {
  listConversationReports: route({
    ...list,
    path: '/api/messaging/admin/reports',
    summary: 'The reports of conversations, found by either name or by their details',
    response: adminPageOf(reportedConversationSchema),
  }),
  listReportedMessages: route({
    method: 'GET',
    path: '/api/messaging/admin/reports/:id/messages',
    summary: 'The messages that a report covers; `mine` marks the reporter’s. Each read is logged',
    access: 'admin',
    params: idParams,
    query: threadQuery,
    response: threadSchema,
    errors: { 404: ['report_not_found'] },
  }),
  decideConversationReport: route({
    ...decide,
    path: '/api/messaging/admin/reports/:id/decision',
    summary: 'Dismiss a report, or uphold it, which warns the reported party',
  }),
};
