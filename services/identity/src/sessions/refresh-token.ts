import { createHmac, timingSafeEqual } from 'node:crypto';

/** A sign-in that is not refreshed for this long ends. */
export const SESSION_IDLE_SECONDS = 60 * 86_400;
const REUSE_WINDOW_MS = 10_000;

export interface RefreshToken {
  sessionId: string;
  generation: number;
}

/** Tokens are derived, not stored: the active one can be given again, yet is in no table. */
export function writeRefreshToken(
  { sessionId, generation }: RefreshToken,
  key: Uint8Array,
): string {
  const subject = `${sessionId}.${generation}`;
  return `${subject}.${createHmac('sha256', key).update(subject).digest('base64url')}`;
}

export function readRefreshToken(text: string, key: Uint8Array): RefreshToken | null {
  const [sessionId = '', generation] = text.split('.');
  const token = { sessionId, generation: Number(generation) };
  const [given, expected] = [Buffer.from(text), Buffer.from(writeRefreshToken(token, key))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
}

export type RefreshOutcome = 'rotate' | 'repeat' | 'revoke' | 'expired';

/**
 * The token just before the active one gets the active one again, as two tabs or a lost reply
 * need. An older one means that a copy was stolen, unless it comes within moments of a rotation.
 */
export function judgeRefresh(
  presented: number,
  session: { generation: number; refreshedAt: Date },
  now: Date,
): RefreshOutcome {
  const idleMs = now.getTime() - session.refreshedAt.getTime();
  if (idleMs > SESSION_IDLE_SECONDS * 1000) return 'expired';
  // A token can be ahead of its row after a database is restored from a backup.
  if (presented >= session.generation) return 'rotate';
  return presented === session.generation - 1 || idleMs <= REUSE_WINDOW_MS ? 'repeat' : 'revoke';
}
