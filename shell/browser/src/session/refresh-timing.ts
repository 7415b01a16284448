const MARGIN_MS = 90_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 30_000;

/** From the lifetime, never from the expiry date: the server's clock is not the browser's. */
export function refreshDelayMs(expiresInSeconds: number): number {
  const lifetime = expiresInSeconds * 1000;
  return lifetime > MARGIN_MS * 2 ? lifetime - MARGIN_MS : lifetime / 2;
}

export function retryDelayMs(earlierFailures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** earlierFailures, LAST_RETRY_MS);
}
