import { setTimeout as sleep } from 'node:timers/promises';
import type { Stack } from '../stack';

const READY_TIMEOUT_MS = 60_000;

/** The gateway's /readyz asks every other part in turn. */
export async function untilReady(
  { url, logsFolder }: Pick<Stack, 'url' | 'logsFolder'>,
  signal: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + READY_TIMEOUT_MS;
  for (;;) {
    const reply = await fetch(`${url}/readyz`, { signal }).catch(() => undefined);
    const answer = (await reply?.text()) ?? 'nothing';
    if (reply?.ok) return;
    if (performance.now() > deadline) {
      throw new Error(`The site is not ready: /readyz answers ${answer} (see ${logsFolder})`);
    }
    await sleep(100, undefined, { signal });
  }
}
