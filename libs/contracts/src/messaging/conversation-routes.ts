import { z } from 'zod';
import { NO_REASON } from '../catalogue/review-options';
import {
  clearable,
  idParams,
  idSchema,
  line,
  paragraphs,
  requiredLine,
  requiredParagraphs,
  wholeNumber,
} from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import {
  conversationReportSchema,
  conversationSchema,
  messageSchema,
  threadSchema,
} from './conversation';
import {
  CONVERSATION_REPORT_REASONS,
  MAX_CONVERSATION_REPORT_LENGTH,
  MAX_MESSAGE_LENGTH,
  NO_MESSAGE,
} from './conversation-options';

const receiverId = idSchema.describe('A user, or an establishment, whose owner reads it');
const content = requiredParagraphs(MAX_MESSAGE_LENGTH, NO_MESSAGE);

const seq = wholeNumber(0, 2 ** 31 - 1, 'Ce numéro de message est invalide.');
const cursor = z.coerce.number<number | string>('Ce numéro de message est invalide.').pipe(seq);

const newMessageSchema = z.object({
  receiverId,
  content,
  id: idSchema.optional().describe('Made by the sender, so that a retry is stored once'),
});
export type NewMessage = z.infer<typeof newMessageSchema>;

const openingSchema = z.object({
  receiverId,
  openingMessage: content.optional().describe('Sent only if the conversation has no message yet'),
});
export type ConversationOpening = z.infer<typeof openingSchema>;

const listQuery = z.object({
  search: line(200).optional().describe('In the other party’s name, whatever its case and accents'),
  ...paging(30),
});
export type ConversationQuery = z.infer<typeof listQuery>;

export const threadQuery = z.object({
  before: cursor.optional().describe('A `seq`: the messages just before it'),
  after: cursor.optional().describe('A `seq`: the messages just after it'),
  pageSize: paging(50).pageSize,
});
export type ThreadQuery = z.infer<typeof threadQuery>;

const newReportSchema = z.object({
  reason: z.enum(CONVERSATION_REPORT_REASONS, NO_REASON),
  details: clearable(paragraphs(MAX_CONVERSATION_REPORT_LENGTH)).default(null),
});
export type NewConversationReport = z.infer<typeof newReportSchema>;

const NOT_MINE = { 404: ['conversation_not_found'] };

export const conversationRoutes = {
  sendMessage: route({
    method: 'POST',
    path: '/api/messaging/messages',
    summary: 'Write to a user or an establishment',
    access: 'signed-in',
    headers: z.object({ 'idempotency-key': requiredLine(255).optional() }),
    body: newMessageSchema,
    status: 201,
    response: messageSchema,
    errors: {
      403: ['conversation_blocked'],
      404: ['receiver_not_found'],
      422: ['message_to_self', 'idempotency_key_reused'],
      429: ['too_many_conversations'],
    },
  }),
  countUnread: route({
    method: 'GET',
    path: '/api/messaging/unread-count',
    summary: 'How many messages the caller has not read',
    access: 'signed-in',
    response: z.object({ count: z.int() }),
  }),
  listConversations: route({
    method: 'GET',
    path: '/api/messaging/conversations',
    summary: 'The caller’s conversations that have a message, the latest first',
    access: 'signed-in',
    query: listQuery,
    response: pageOf(conversationSchema),
  }),
  openConversation: route({
    method: 'POST',
    path: '/api/messaging/conversations',
    summary: 'Find or start the caller’s conversation with a user or an establishment',
    access: 'signed-in',
    body: openingSchema,
    response: conversationSchema,
    errors: {
      404: ['receiver_not_found'],
      422: ['message_to_self'],
      429: ['too_many_conversations'],
    },
  }),
  getConversation: route({
    method: 'GET',
    path: '/api/messaging/conversations/:id',
    summary: 'One of the caller’s conversations',
    access: 'signed-in',
    params: idParams,
    response: conversationSchema,
    errors: NOT_MINE,
  }),
  listMessages: route({
    method: 'GET',
    path: '/api/messaging/conversations/:id/messages',
    summary: 'The latest messages of a conversation, or those before or after one',
    access: 'signed-in',
    params: idParams,
    query: threadQuery,
    response: threadSchema,
    errors: NOT_MINE,
  }),
  markRead: route({
    method: 'POST',
    path: '/api/messaging/conversations/:id/read',
    summary: 'Mark a conversation read, up to and including a message',
    access: 'signed-in',
    params: idParams,
    body: z.object({ seq: seq.optional().describe('By default, the last message') }),
    response: conversationSchema,
    errors: NOT_MINE,
  }),
  blockPeer: route({
    method: 'PUT',
    path: '/api/messaging/conversations/:id/block',
    summary: 'Block the other party: neither can write until the caller lifts it',
    access: 'signed-in',
    params: idParams,
    response: conversationSchema,
    errors: NOT_MINE,
  }),
  unblockPeer: route({
    method: 'DELETE',
    path: '/api/messaging/conversations/:id/block',
    summary: 'Lift the caller’s block',
    access: 'signed-in',
    params: idParams,
    response: conversationSchema,
    errors: NOT_MINE,
  }),
  reportConversation: route({
    method: 'POST',
    path: '/api/messaging/conversations/:id/reports',
    summary:
      'Report the other party, which lets admins read the conversation up to their last message',
    access: 'signed-in',
    params: idParams,
    body: newReportSchema,
    status: 201,
    response: conversationReportSchema.pick({ id: true, reason: true }),
    errors: { ...NOT_MINE, 409: ['already_reported', 'nothing_to_report'] },
  }),
};
