import { z } from 'zod';
import { idSchema } from '../http/fields';
import { CONVERSATION_REPORT_REASONS } from './conversation-options';

/** One side of a conversation. The owner of an establishment always appears as the establishment. */
export const partySchema = z.object({
  id: idSchema.describe('The `receiverId` that reaches them'),
  kind: z.enum(['user', 'establishment']),
  name: z.string(),
  avatarId: idSchema.nullable().describe('A user’s, at /api/identity/avatars/{id}'),
});
export type Party = z.infer<typeof partySchema>;

/** A message, as one of its two parties sees it. */
export const messageSchema = z.object({
  id: idSchema,
  conversationId: idSchema,
  seq: z.int().describe('1, 2, 3… in its conversation, with no gap, in the order of storage'),
  mine: z.boolean(),
  content: z.string(),
  read: z.boolean().describe('By its receiver'),
  createdAt: z.iso.datetime(),
});
export type Message = z.infer<typeof messageSchema>;

/** A conversation, as one of its two parties sees it. */
export const conversationSchema = z.object({
  id: idSchema,
  peer: partySchema,
  lastMessage: messageSchema.nullable(),
  unreadCount: z.int(),
  readSeq: z.int().describe('How far the caller has read'),
  peerReadSeq: z.int().describe('How far the other party has read'),
  blockedByMe: z.boolean(),
  canWrite: z.boolean().describe('False when either has blocked the other, or the other has left'),
});
export type Conversation = z.infer<typeof conversationSchema>;

/** A stretch of a conversation, oldest first. */
export const threadSchema = z.object({
  items: z.array(messageSchema),
  hasMore: z.boolean().describe('Newer messages when `after` was given, otherwise older ones'),
});
export type Thread = z.infer<typeof threadSchema>;

export const conversationReportSchema = z.object({
  id: idSchema,
  conversationId: idSchema,
  reporter: partySchema,
  reported: partySchema,
  reason: z.enum(CONVERSATION_REPORT_REASONS),
  details: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type ConversationReport = z.infer<typeof conversationReportSchema>;
