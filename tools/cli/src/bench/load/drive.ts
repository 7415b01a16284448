import autocannon from 'autocannon';
import { percentile } from '../figures';

export const CONNECTIONS = 8;

export interface Call {
  path: string;
  token?: string;
  /** With one, it is a POST. */
  body?: object;
  /** Given the body of a successful reply; throws if it is wrong. */
  check(reply: string): void;
}

/** Gives the next request to send. */
export type Workload = () => Call;

export interface Pace {
  perSecond: number;
  /** In milliseconds. */
  p95: number;
}

type Extent = { duration: number } | { amount: number };

/** Sends requests as fast as they are answered, and rejects if any gets a wrong reply or none. */
export function drive(
  url: string,
  extent: Extent,
  signal: AbortSignal,
  workload?: Workload,
): Promise<Pace> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const latencies: number[] = [];
    const fail = (error: unknown): void => {
      run.stop();
      reject(error instanceof Error ? error : new Error(String(error)));
    };
    const abort = (): void => fail(signal.reason);
    const started = performance.now();
    let ended = started;
    const requests = workload && { requests: [varied(workload, fail)] };
    const run = autocannon({ url, connections: CONNECTIONS, ...extent, ...requests }, (error) => {
      signal.removeEventListener('abort', abort);
      if (error || latencies.length === 0) return fail(error ?? `${url} did not answer.`);
      const perSecond = (1000 * latencies.length) / (ended - started);
      resolve({ perSecond, p95: percentile(latencies, 0.95) });
    });
    run.on('reqError', fail).on('response', (_client, _status, _bytes, milliseconds) => {
      latencies.push(milliseconds);
      ended = performance.now();
    });
    signal.addEventListener('abort', abort);
  });
}

function varied(workload: Workload, fail: (error: unknown) => void): autocannon.Request {
  const inFlight = new WeakMap<object, Call>();
  return {
    setupRequest(request, connection) {
      const call = workload();
      inFlight.set(connection, call);
      return {
        ...request,
        method: call.body ? 'POST' : 'GET',
        path: call.path,
        body: call.body && JSON.stringify(call.body),
        headers: {
          ...(call.body && { 'content-type': 'application/json' }),
          ...(call.token && { authorization: `Bearer ${call.token}` }),
        },
      };
    },
    onResponse(status, body, connection) {
      const call = inFlight.get(connection);
      try {
        if (!call || status >= 300) throw new Error(`${status}`);
        call.check(body);
      } catch (error) {
        fail(`${call?.path} got a wrong reply (${String(error)}): ${body.slice(0, 400)}`);
      }
    },
  };
}
