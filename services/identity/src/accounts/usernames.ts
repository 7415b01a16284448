import { MAX_USERNAME_LENGTH } from '@belle-heure/contracts';

const SUFFIX_DIGITS = 6;
const ATTEMPTS = 5;

/** Two usernames with one key are the same username. */
export function usernameKey(username: string): string {
  return username.normalize('NFKC').toLowerCase();
}

export function usernameFromEmail(email: string): string {
  const [localPart = ''] = email.split(/[@+]/, 1);
  return localPart.replace(/[^\w.-]/g, '').slice(0, MAX_USERNAME_LENGTH) || 'client';
}

/** The names to try in place of a taken one: it, followed by the last six digits of the time. */
export function suffixedUsernames(username: string, now: Date): string[] {
  const stem = username.slice(0, MAX_USERNAME_LENGTH - SUFFIX_DIGITS).replace(/\p{Cs}$/u, '');
  return Array.from(
    { length: ATTEMPTS },
    (_, attempt) => stem + String(now.getTime() + attempt).slice(-SUFFIX_DIGITS),
  );
}
