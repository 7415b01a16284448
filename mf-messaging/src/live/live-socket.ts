import {
  LIVE_CLOSE,
  type ClientFrame,
  type ServerFrame,
  type ShellApi,
} from '@belle-heure/contracts';
import { backOffMs } from './back-off';

export const READY_TIMEOUT_MS = 10_000;
/** Two heartbeats missed, and some slack for the second. */
const SILENT_BEATS = 2.5;

interface Surroundings {
  open: () => WebSocket;
  tokens: Pick<ShellApi, 'getAccessToken' | 'renewAccessToken'>;
  onFrame: (frame: ServerFrame) => void;
  /** After a connection is lost, and after each attempt that fails. */
  onDown: () => void;
}

function frameIn(data: unknown): ServerFrame | null {
  try {
    return JSON.parse(String(data)) as ServerFrame | null;
  } catch {
    return null;
  }
}

/** Keeps one authenticated socket open, from `start` until `stop`. */
export class LiveSocket {
  private state: 'waiting' | 'active' | 'stopped' = 'waiting';
  private socket: WebSocket | undefined;
  /** Until the next attempt while waiting; otherwise, until the server is given up. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Changes with each attempt, so that a late token cannot open a second socket. */
  private attempt = 0;
  private failures = 0;
  private patienceMs = READY_TIMEOUT_MS;
  private token: string | null = null;
  private refused = false;

  constructor(private readonly surroundings: Surroundings) {}

  /** Also cuts a back-off short. It does nothing while connected or connecting. */
  start(): void {
    if (this.state !== 'waiting') return;
    this.state = 'active';
    this.patienceMs = READY_TIMEOUT_MS;
    this.expectFrame();
    void this.connect(this.attempt);
  }

  stop(): void {
    this.state = 'stopped';
    this.abandon();
  }

  private async connect(attempt: number): Promise<void> {
    const token = await (this.refused
      ? this.renewedToken()
      : this.surroundings.tokens.getAccessToken());
    if (attempt !== this.attempt) return;
    if (!token) return this.retry();
    this.refused = false;
    const socket = (this.socket = this.surroundings.open());
    socket.onopen = () => this.authenticate(socket, token);
    socket.onmessage = ({ data }) => this.receive(socket, frameIn(data));
    socket.onclose = ({ code }) => {
      this.refused = code === LIVE_CLOSE.unauthorized;
      if (code === LIVE_CLOSE.tooMany) this.failures = Infinity;
      this.retry();
    };
  }

  private receive(socket: WebSocket, frame: ServerFrame | null): void {
    if (!frame) return;
    if (frame.type === 'ready') {
      this.failures = 0;
      this.patienceMs = frame.heartbeatMs * SILENT_BEATS;
    }
    this.expectFrame();
    // Without a fresh token the server closes at expiry, and reconnecting tries again.
    if (frame.type === 'renew')
      void this.renewedToken().then((token) => token && this.authenticate(socket, token));
    this.surroundings.onFrame(frame);
  }

  private renewedToken(): Promise<string | null> {
    return this.surroundings.tokens.renewAccessToken(this.token).catch(() => null);
  }

  private authenticate(socket: WebSocket, token: string): void {
    if (socket !== this.socket) return;
    this.token = token;
    socket.send(JSON.stringify({ type: 'auth', token } satisfies ClientFrame));
  }

  private expectFrame(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), this.patienceMs);
  }

  private retry(): void {
    this.abandon();
    this.state = 'waiting';
    this.timer = setTimeout(() => this.start(), backOffMs(this.failures++, Math.random()));
    this.surroundings.onDown();
  }

  private abandon(): void {
    clearTimeout(this.timer);
    this.attempt += 1;
    const { socket } = this;
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // A dead network never answers this, which is why nothing waits for it.
    socket.close();
  }
}
