const DELAYS_MS = [25, 100];

/** No replica has seen the request. */
const NEVER_SENT = ['ECONNREFUSED', 'EHOSTUNREACH'];
/** A replica may have acted on it before the connection was lost. */
const CUT_OFF = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];

/**
 * How long to wait before sending a request again, on a connection that may lead to another
 * replica, or null not to. A reply, even a 503, goes back at once: retrying would add to the load.
 */
export function retryDelay(method: string, error: Error, attempt: number): number | null {
  const code = 'code' in error ? String(error.code) : '';
  const changesNothing = method === 'GET' || method === 'HEAD';
  const harmless = NEVER_SENT.includes(code) || (changesNothing && CUT_OFF.includes(code));
  return harmless ? (DELAYS_MS[attempt] ?? null) : null;
}
