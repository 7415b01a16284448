import { LIVE_CLOSE, type ServerFrame } from '@belle-heure/contracts';
import fc from 'fast-check';
import { backOffMs, LONGEST_MS } from './back-off';
import { LiveSocket, READY_TIMEOUT_MS } from './live-socket';

const HEARTBEAT_MS = 20_000;
const pass = (ms: number) => jest.advanceTimersByTimeAsync(ms);

/** The far end of a socket, which the test plays. Minutes pass here in no time. */
class Wire {
  tokens: string[] = [];
  closed = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  send(data: string) {
    this.tokens.push(JSON.parse(data).token);
  }
  close() {
    this.closed = true;
  }
  say(frame: ServerFrame) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
  accept() {
    this.onopen?.();
    this.say({ type: 'ready', heartbeatMs: HEARTBEAT_MS });
  }
}

let wires: Wire[];
let socket: LiveSocket;

beforeEach(async () => {
  jest.useFakeTimers();
  jest.spyOn(Math, 'random').mockReturnValue(1);
  wires = [];
  let issued = 1;
  socket = new LiveSocket({
    open: () => wires[wires.push(new Wire()) - 1] as unknown as WebSocket,
    tokens: {
      getAccessToken: async () => `token-${issued}`,
      renewAccessToken: async () => `token-${++issued}`,
    },
    onFrame: () => undefined,
    onDown: () => undefined,
  });
  socket.start();
  await pass(0);
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

it('sends its token first, and a fresh one when asked, on the same socket', async () => {
  wires[0]!.accept();
  wires[0]!.say({ type: 'renew' });
  socket.start();
  await pass(0);
  expect(wires.map(({ tokens }) => tokens)).toEqual([['token-1', 'token-2']]);
});

it('comes back with a fresh token after a refusal, and only then', async () => {
  for (const code of [LIVE_CLOSE.reconnect, LIVE_CLOSE.unauthorized]) {
    wires.at(-1)!.accept();
    wires.at(-1)!.onclose?.({ code });
    await pass(500);
  }
  wires.at(-1)!.accept();
  expect(wires.flatMap(({ tokens }) => tokens)).toEqual(['token-1', 'token-1', 'token-2']);
});

it('stays while heartbeats come, and gives up a socket that falls silent', async () => {
  wires[0]!.accept();
  for (let beat = 0; beat < 5; beat++) {
    await pass(2 * HEARTBEAT_MS);
    wires[0]!.say({ type: 'heartbeat' });
  }
  expect(wires[0]!.closed).toBe(false);
  await pass(2.5 * HEARTBEAT_MS + 500);
  expect(wires.map(({ closed }) => closed)).toEqual([true, false]);
});

it('gives up a socket that never opens', async () => {
  await pass(READY_TIMEOUT_MS + 500);
  expect(wires.map(({ closed }) => closed)).toEqual([true, false]);
});

it('waits longer after each failure, and longest when told that there are too many', async () => {
  async function expectReturnAfter(code: number, waitMs: number) {
    const before = wires.length;
    wires.at(-1)!.onclose?.({ code });
    await pass(waitMs - 1);
    expect(wires).toHaveLength(before);
    await pass(1);
    expect(wires).toHaveLength(before + 1);
  }
  for (const waitMs of [500, 1000, 2000]) await expectReturnAfter(1006, waitMs);
  wires.at(-1)!.accept();
  await expectReturnAfter(1006, 500);
  await expectReturnAfter(LIVE_CLOSE.tooMany, LONGEST_MS);
});

it('opens nothing once stopped, even with a token on its way', async () => {
  wires[0]!.onclose?.({ code: 1006 });
  socket.start();
  socket.stop();
  await pass(10 * LONGEST_MS);
  expect(wires).toHaveLength(1);
});

it('spreads its waits over a bounded range', () => {
  fc.assert(
    fc.property(fc.nat(5000), (failures) => {
      expect(backOffMs(failures, 0)).toBeGreaterThanOrEqual(250);
      expect(backOffMs(failures, 1)).toBe(2 * backOffMs(failures, 0));
      expect(backOffMs(failures, 1)).toBeLessThanOrEqual(LONGEST_MS);
    }),
    { seed: 1 },
  );
});
