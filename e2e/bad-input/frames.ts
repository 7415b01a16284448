import { LIVE_CLOSE, LIVE_PATH } from '@belle-heure/contracts';
import fc from 'fast-check';
import { once } from 'node:events';
import { z } from 'zod';
import { WebSocket } from 'ws';
import { shown } from './changes';
import { draw } from './draw';
import { valuesFor, WRONG_TYPES } from './values';
import { jsonOf } from './wire';

/** Ours, then the protocol's own for text that is not UTF-8 and for a frame that is too large. */
const REFUSALS = [LIVE_CLOSE.badFrame, LIVE_CLOSE.unauthorized, 1007, 1009];

function badFrames(seed: number): (string | Uint8Array)[] {
  const tokens = [...WRONG_TYPES, ...valuesFor(z.toJSONSchema(z.string()), 'token', seed)];
  const signed = (header: unknown): string =>
    `${Buffer.from(jsonOf(header)).toString('base64url')}.e30.AA`;
  const forged = WRONG_TYPES.flatMap((it) => [signed(it), signed({ alg: 'ES256', kid: it })]);
  return [
    ...['', '{', '['.repeat(4000) + ']'.repeat(4000), Buffer.from([0xff, 0xfe])],
    ...WRONG_TYPES.flatMap((it) => [jsonOf(it), jsonOf({ type: it, token: 'a' })]),
    ...[...tokens, ...forged].map((token) => jsonOf({ type: 'auth', token })),
    ...fc.sample(fc.uint8Array(), { seed, numRuns: 5 }),
  ];
}

async function closingCode(frame: string | Uint8Array, token?: string): Promise<unknown> {
  const signal = AbortSignal.timeout(20_000);
  const socket = new WebSocket(process.env.E2E_BASE_URL!.replace('http', 'ws') + LIVE_PATH);
  try {
    await once(socket, 'open', { signal });
    if (token) {
      socket.send(jsonOf({ type: 'auth', token }));
      await once(socket, 'message', { signal });
    }
    socket.send(frame, { binary: false });
    return (await once(socket, 'close', { signal }))[0];
  } catch (error) {
    socket.terminate();
    return error;
  }
}

/** Each bad frame must close its socket with a known code, before signing in and after. */
export async function faultsOfFrames(
  seed: number,
  count: number,
  token: string,
): Promise<string[]> {
  const faults: string[] = [];
  for (const frame of draw(badFrames(seed), count, seed)) {
    for (const code of [await closingCode(frame), await closingCode(frame, token)]) {
      if (!REFUSALS.includes(code as number)) faults.push(`frame ${shown(frame)}: ${String(code)}`);
    }
  }
  return faults;
}
