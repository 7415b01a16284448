import { createHash } from 'node:crypto';

/** The id (a version 8 UUID) of the message that an account sends under an Idempotency-Key. */
export function messageIdOf(accountId: string, key: string): string {
  const digest = createHash('sha256').update(`${accountId} ${key}`).digest('hex');
  return digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
