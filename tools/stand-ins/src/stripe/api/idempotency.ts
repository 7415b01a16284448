import { createHash } from 'node:crypto';
import type { Account } from '../account/account';
import { invalid, StripeRefusal } from './stripe-error';

export interface Answer {
  status: number;
  body: string;
  replayed?: boolean;
}

export interface KeyedRequest {
  key: string;
  path: string;
  form: string;
}

function digestOf({ path, form }: KeyedRequest): string {
  const params = new URLSearchParams(form);
  params.sort();
  return createHash('sha256').update(`${path}?${params.toString()}`).digest('hex');
}

/**
 * For 24 hours a key gets its first answer again, even a refusal, and fits no other request.
 * What `answer` throws, as for wrong parameters, is not kept.
 */
export function answerOnce(account: Account, keyed: KeyedRequest, answer: () => Answer): Answer {
  if (keyed.key.length > 255) throw invalid('An idempotency key has at most 255 characters.');
  const id = `key:${keyed.key}`;
  const request = digestOf(keyed);
  const kept = account.store.find('answer', id);
  if (!kept) {
    return account.store.save({ id, object: 'answer', created: account.now, request, ...answer() });
  }
  if (kept.request === request) return { ...kept, replayed: true };
  const message = `The idempotency key '${keyed.key}' was first used with other parameters.`;
  throw new StripeRefusal(400, message, { type: 'idempotency_error' });
}
