import { hkdfSync } from 'node:crypto';

/** One key for each purpose, from the service's single secret. */
export function derivedKey(
  secret: string,
  purpose: 'signing keys' | 'refresh tokens' | 'throttles' | 'factor secrets' | 'factor codes',
): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secret, 'belle-heure identity', purpose, 32));
}
