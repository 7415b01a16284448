import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;
const PAUSE_MS = 250;

export interface Answer<Body> {
  status: number;
  body: Body & { code?: string };
  /** Whether an earlier attempt got no answer, and so may have taken effect. */
  repeated: boolean;
}

interface Request {
  as?: { token: string };
  body?: unknown;
  /** Sent as the Idempotency-Key of every attempt. */
  key?: string;
}

export class Outage extends Error {}

/** Repeats `attempt` for as long as it meets an outage. */
export async function insist<Result>(attempt: (repeated: boolean) => Promise<Result>) {
  const deadline = performance.now() + PATIENCE_MS;
  for (let repeated = false; ; repeated = true) {
    try {
      return await attempt(repeated);
    } catch (error) {
      // `fetch` rejects with a TypeError when the connection fails.
      const isOutage = error instanceof Outage || (error instanceof TypeError && error.cause);
      if (!isOutage || performance.now() > deadline) throw error;
      await sleep(PAUSE_MS);
    }
  }
}

/** Calls the site as someone who presses "Réessayer" until they have an answer. */
export class PatientApi {
  outages = 0;

  constructor(private readonly origin: string) {}

  /** Rejects on any status but a success and those `expected`, and on an outage not told in French. */
  call<Body>(route: string, { as, body, key }: Request = {}, expected: number[] = []) {
    const [method, path] = route.split(' ');
    const headers = {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(as && { authorization: `Bearer ${as.token}` }),
      ...(key && { 'idempotency-key': key }),
    };
    return insist(async (repeated): Promise<Answer<Body>> => {
      const reply = await fetch(this.origin + path, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      const { status } = reply;
      const text = await reply.text();
      if (status === 503 && /réessayer|Erreur lors du paiement/i.test(text)) {
        this.outages += 1;
        throw new Outage(`${route}: ${text}`);
      }
      if (!reply.ok && !expected.includes(status)) throw new Error(`${route}: ${status} ${text}`);
      return { status, body: text && JSON.parse(text), repeated };
    });
  }
}
