import type { SigningKey } from './signing-key.entity';

/** Longer than verifiers keep the published set: 5 minutes for ours, 10 for auth-js. */
export const PUBLISHED_AHEAD_MS = 15 * 60_000;
/** The most that ACCESS_TOKEN_SECONDS can be on any replica, and a margin for their clocks. */
export const KEPT_AFTER_MS = 65 * 60_000;

type Scheduled = Pick<SigningKey, 'signsFrom'>;

/** Each function takes the keys newest first. */
export function signerAt<Key extends Scheduled>(keys: Key[], now: Date): Key | undefined {
  return keys.find(({ signsFrom }) => signsFrom <= now) ?? keys.at(-1);
}

/** The next key, the one that signs, and those whose tokens may still be good. */
export function publishedAt<Key extends Scheduled>(keys: Key[], now: Date): Key[] {
  const oldest = signerAt(keys, new Date(now.getTime() - KEPT_AFTER_MS));
  return oldest ? keys.slice(0, keys.indexOf(oldest) + 1) : [];
}
