import { z } from 'zod';
import {
  clearable,
  idParams,
  idSchema,
  paragraphs,
  requiredParagraphs,
  wholeNumber,
} from '../http/fields';
import { MAX_PAGE_SIZE, pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import {
  MAX_REVIEW_LENGTH,
  NO_REASON,
  NO_REPLY,
  NO_STARS,
  REPORT_REASONS,
  REVIEW_SORTS,
} from './review-options';
import { ratingSchema } from './summaries';

/** A review, as anyone sees it. Its days are those of the establishment's zone. */
export const reviewSchema = z.object({
  id: idSchema,
  stars: z.int(),
  comment: z.string().nullable(),
  author: z.string().nullable().describe('`Camille D.`; null for a client who gave no name'),
  avatarId: idSchema.nullable().describe('The author’s, at /api/identity/avatars/{id}'),
  services: z.array(z.string()).describe('The titles of the services, as they were booked'),
  visitedOn: z.iso.date(),
  publishedOn: z.iso.date(),
  reply: z.object({ text: z.string(), writtenOn: z.iso.date() }).nullable(),
});
export type Review = z.infer<typeof reviewSchema>;

export const ownReviewSchema = reviewSchema.extend({
  bookingId: idSchema,
  removalReason: z.string().nullable().describe('Set once an admin has removed it'),
});
export type OwnReview = z.infer<typeof ownReviewSchema>;

export const receivedReviewSchema = reviewSchema.extend({
  reported: z.boolean().describe('Whether the establishment has reported it'),
});
export type ReceivedReview = z.infer<typeof receivedReviewSchema>;

const reviewPageSchema = z.object({
  items: z.array(reviewSchema),
  total: z.int(),
  page: z.int(),
  pageSize: z.int(),
  rating: ratingSchema.describe('Of the whole list'),
  countByStars: z.array(z.int()).describe('How many of them gave 1, 2, 3, 4 and 5 stars'),
});
export type ReviewPage = z.infer<typeof reviewPageSchema>;

const optionalText = clearable(paragraphs(MAX_REVIEW_LENGTH)).default(null);

const newReviewSchema = z.object({
  bookingId: idSchema,
  stars: wholeNumber(1, 5, NO_STARS),
  comment: optionalText,
});
export type NewReview = z.infer<typeof newReviewSchema>;

const reportSchema = z.object({ reason: z.enum(REPORT_REASONS, NO_REASON), details: optionalText });
export type Report = z.infer<typeof reportSchema>;

const listQuery = z.object({
  service: idSchema.optional(),
  sort: z.enum(REVIEW_SORTS, 'Ce tri n’existe pas.').default('newest'),
  ...paging(10),
});
export type ReviewQuery = z.infer<typeof listQuery>;

export const reviewRoutes = {
  listReviews: route({
    method: 'GET',
    path: '/api/catalogue/establishments/:id/reviews',
    summary: 'The reviews of a listed establishment, or of one of its services',
    access: 'public',
    params: idParams,
    query: listQuery,
    response: reviewPageSchema,
    errors: { 404: ['establishment_not_found'] },
  }),
  createReview: route({
    method: 'POST',
    path: '/api/catalogue/reviews',
    summary: 'Review one of the caller’s completed bookings, once',
    access: 'signed-in',
    body: newReviewSchema,
    status: 201,
    response: ownReviewSchema,
    errors: {
      403: ['own_establishment'],
      404: ['booking_not_found'],
      409: ['booking_not_completed', 'already_reviewed'],
    },
  }),
  listOwnReviews: route({
    method: 'GET',
    path: '/api/catalogue/reviews',
    summary: 'The reviews that the caller gave to some of their bookings',
    access: 'signed-in',
    query: z.object({
      bookingIds: z
        .string('Veuillez indiquer des réservations.')
        .transform((ids) => ids.split(','))
        .pipe(z.array(idSchema).max(MAX_PAGE_SIZE, `${MAX_PAGE_SIZE} réservations au maximum.`))
        .describe('Separated by commas'),
    }),
    response: pageOf(ownReviewSchema),
  }),
  reportReview: route({
    method: 'POST',
    path: '/api/catalogue/reviews/:id/reports',
    summary: 'Report a review, once for each account and once for its establishment',
    access: 'signed-in',
    params: idParams,
    body: reportSchema,
    status: 201,
    response: reportSchema.pick({ reason: true }),
    errors: { 404: ['review_not_found'], 409: ['already_reported'] },
  }),
  listReceivedReviews: route({
    method: 'GET',
    path: '/api/catalogue/pro/reviews',
    summary: 'The reviews of the caller’s establishment',
    access: 'owner',
    query: listQuery,
    response: reviewPageSchema.extend({ items: z.array(receivedReviewSchema) }),
  }),
  replyToReview: route({
    method: 'PUT',
    path: '/api/catalogue/pro/reviews/:id/reply',
    summary: 'Write or rewrite the establishment’s public reply',
    access: 'owner',
    params: idParams,
    body: z.object({ text: requiredParagraphs(MAX_REVIEW_LENGTH, NO_REPLY) }),
    response: reviewSchema,
    errors: { 404: ['review_not_found'] },
  }),
};
