import { LIVE_PATH, type ServerFrame } from '@belle-heure/contracts';
import type { Host } from '@belle-heure/remote-kit';
import { LiveSocket } from './live-socket';

export interface LiveState {
  status: 'connecting' | 'live' | 'down';
  /** The last count that was known. */
  unread: number;
}

export const NOT_CONNECTED: LiveState = { status: 'connecting', unread: 0 };

/** Called with each frame, and without one when only the state has changed. */
type Listener = (frame?: ServerFrame) => void;

/** One user's live connection. It is open for as long as something listens. */
class Connection {
  state = NOT_CONNECTED;
  private readonly listeners = new Set<Listener>();
  private close: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    readonly userId: string,
  ) {}

  readonly listen = (listener: Listener): (() => void) => {
    this.listeners.add(listener);
    this.close ??= this.open();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.close?.();
      this.close = undefined;
      this.state = NOT_CONNECTED;
    };
  };

  private open(): () => void {
    const socket = new LiveSocket({
      open: () => new WebSocket(location.origin.replace(/^http/, 'ws') + LIVE_PATH),
      tokens: this.host.shell,
      onFrame: (frame) => this.receive(frame),
      onDown: () => {
        this.publish({ status: 'down' });
        void this.countOverHttp();
      },
    });
    const wake = (): void => void (document.hidden || socket.start());
    addEventListener('online', wake);
    document.addEventListener('visibilitychange', wake);
    socket.start();
    return () => {
      removeEventListener('online', wake);
      document.removeEventListener('visibilitychange', wake);
      socket.stop();
    };
  }

  private receive(frame: ServerFrame): void {
    const { emit } = this.host.shell;
    if (frame.type === 'agenda-changed') emit('agenda-changed', {});
    if (frame.type === 'booking-changed') emit('booking-changed', { bookingId: frame.bookingId });
    if (frame.type === 'ready') {
      if (this.state.status === 'down') emit('live-resumed', {});
      this.publish({ status: 'live' }, frame);
    } else this.publish(frame.type === 'unread' ? { unread: frame.count } : null, frame);
  }

  /** Some networks let no WebSocket through. */
  private async countOverHttp(): Promise<void> {
    if (document.hidden) return;
    const answer = await this.host.api('GET /api/messaging/unread-count').catch(() => null);
    if (answer && this.state.status === 'down') this.publish({ unread: answer.count });
  }

  private publish(change: Partial<LiveState> | null, frame?: ServerFrame): void {
    if (change) this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(frame);
  }
}

export type { Connection };

/** The pages and the parcels are modules of one release, so they all find the same one here. */
let current: Connection | undefined;

export function connectionOf(host: Host, userId: string): Connection {
  if (current?.userId !== userId) current = new Connection(host, userId);
  return current;
}
