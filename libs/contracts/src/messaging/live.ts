// The WebSocket's protocol. It imports types only, so a browser that uses it downloads no schema.
import type { Conversation, Message } from './conversation';

export const LIVE_PATH = '/api/messaging/live';

/** The first frame, and the answer to `renew`. */
export interface ClientFrame {
  type: 'auth';
  token: string;
}

/** A client ignores the types that it doesn't know. */
export type ServerFrame =
  /** Nothing is missed from here on: now is the time to catch up over HTTP. */
  | { type: 'ready'; heartbeatMs: number }
  /** Sent every `heartbeatMs`. After two missed, the client gives the socket up. */
  | { type: 'heartbeat' }
  /** The token expires within a minute: send `auth` again, with a fresh one. */
  | { type: 'renew' }
  | { type: 'renewed' }
  /** To every tab of both parties. */
  | { type: 'message'; message: Message }
  /** After a message, a read or a block, to every tab of both parties. */
  | { type: 'conversation'; conversation: Conversation }
  /** The account's total: just after `ready`, and whenever it may have changed. */
  | { type: 'unread'; count: number }
  /** To the owner and staff of the booking's establishment. */
  | { type: 'booking-changed'; bookingId: string }
  /** To the same people, for the rest of an agenda: blocks, hours, absences and staff. */
  | { type: 'agenda-changed' };

/** Why the server closed the socket. Whatever the code, a client reconnects with a back-off. */
export const LIVE_CLOSE = {
  /** The process is stopping, or may have missed something. */
  reconnect: 1012,
  badFrame: 4400,
  /** No token in time, a bad one or an expired one: refresh it before reconnecting. */
  unauthorized: 4401,
  /** Too many sockets for the account, or too many frames. */
  tooMany: 4429,
} as const;
