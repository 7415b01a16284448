import { useRef } from 'react';

/** Gives a request sent again the key that it had, so that an answer that was lost does nothing twice. */
export function useIdempotencyKey(): (body: unknown) => { 'idempotency-key': string } {
  const attempt = useRef({ request: '', key: '' });
  return (body) => {
    const request = JSON.stringify(body);
    if (attempt.current.request !== request) {
      // Unlike randomUUID, this also exists on a site served over plain HTTP.
      attempt.current = { request, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
    }
    return { 'idempotency-key': attempt.current.key };
  };
}
