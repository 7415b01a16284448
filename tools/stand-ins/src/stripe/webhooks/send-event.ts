import { createHmac } from 'node:crypto';

const TIMEOUT_MS = 20_000;

/** Resolves to why it failed, if it did. The signature has the real time, as its check does. */
export async function sendEvent(
  url: string,
  body: string,
  secret: string,
  stopped: AbortSignal,
): Promise<string | undefined> {
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
  try {
    const reply = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json; charset=utf-8',
        'stripe-signature': `t=${time},v1=${signature}`,
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.any([stopped, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    await reply.arrayBuffer();
    return reply.ok ? undefined : `answered ${reply.status}`;
  } catch {
    return 'got no answer';
  }
}
