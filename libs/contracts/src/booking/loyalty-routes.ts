import { z } from 'zod';
import { idParams, line, requiredLine } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { MAX_CLIENT_SEARCH_LENGTH } from './client-record-options';
import {
  latestTransactions,
  loyaltyCardSchema,
  loyaltyProgrammeSchema,
  loyaltyStatementSchema,
  ownLoyaltyCardSchema,
} from './loyalty';

const NOT_FOUND = { 404: ['client_not_found'] };

export const loyaltyRoutes = {
  getLoyaltyProgramme: route({
    method: 'GET',
    path: '/api/booking/pro/loyalty-programme',
    summary: 'The establishment’s loyalty rules',
    access: 'owner',
    response: loyaltyProgrammeSchema,
  }),
  updateLoyaltyProgramme: route({
    method: 'PATCH',
    path: '/api/booking/pro/loyalty-programme',
    summary: 'Change the loyalty rules, for the visits completed from now on',
    access: 'owner',
    body: loyaltyProgrammeSchema.partial(),
    response: loyaltyProgrammeSchema,
  }),
  listLoyaltyCards: route({
    method: 'GET',
    path: '/api/booking/pro/loyalty-cards',
    summary: 'The cards that have a transaction, newest card first',
    access: 'owner',
    query: z.object({ search: line(MAX_CLIENT_SEARCH_LENGTH).optional(), ...paging(12) }),
    response: pageOf(loyaltyCardSchema),
  }),
  getLoyaltyCard: route({
    method: 'GET',
    path: '/api/booking/pro/loyalty-cards/:id',
    summary: 'The card of a client’s record, blank until its first transaction',
    access: 'team',
    params: idParams,
    response: loyaltyStatementSchema,
    errors: NOT_FOUND,
  }),
  giveLoyaltyBonus: route({
    method: 'POST',
    path: '/api/booking/pro/loyalty-cards/:id/bonus',
    summary: 'Add 10 points to a card, once for each Idempotency-Key',
    access: 'team',
    params: idParams,
    headers: z.object({ 'idempotency-key': requiredLine(255).optional() }),
    response: loyaltyStatementSchema,
    errors: { ...NOT_FOUND, 409: ['loyalty_disabled'] },
  }),
  redeemLoyaltyReward: route({
    method: 'POST',
    path: '/api/booking/pro/loyalty-cards/:id/redeem',
    summary: 'Spend the threshold on a reward',
    access: 'team',
    params: idParams,
    body: z.object({
      expectedVersion: z
        .int()
        .min(0)
        .describe('The version that was on screen; a later one is refused with `card_changed`'),
    }),
    response: loyaltyStatementSchema,
    errors: { ...NOT_FOUND, 409: ['card_changed', 'not_enough_points'] },
  }),
  listOwnLoyaltyCards: route({
    method: 'GET',
    path: '/api/booking/loyalty-cards',
    summary: 'The caller’s cards and their relatives’, most recently used first',
    access: 'signed-in',
    query: z.object(paging(20)),
    response: pageOf(ownLoyaltyCardSchema),
  }),
  getOwnLoyaltyCard: route({
    method: 'GET',
    path: '/api/booking/loyalty-cards/:id',
    summary: 'One of the caller’s cards, with its latest transactions',
    access: 'signed-in',
    params: idParams,
    response: ownLoyaltyCardSchema.extend(latestTransactions),
    errors: { 404: ['card_not_found'] },
  }),
};
