import { LIVE_PATH, type ServerFrame } from '@belle-heure/contracts';
import { eventually } from '@belle-heure/testing';
import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';

type FrameOf<Type> = Extract<ServerFrame, { type: Type }>;

/** A socket, and every frame that it has received. */
export class Tab {
  readonly frames: ServerFrame[] = [];
  /** The close code. */
  readonly closed: Promise<number>;

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.frames.push(JSON.parse(String(data))));
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  static async connect(url: string, options?: ClientOptions): Promise<Tab> {
    const tab = new Tab(new WebSocket(url + LIVE_PATH, options));
    await once(tab.socket, 'open');
    return tab;
  }

  static async open(url: string, user: { token: string }, options?: ClientOptions): Promise<Tab> {
    const tab = await Tab.connect(url, options);
    tab.authenticate(user);
    await tab.waitFor('unread');
    return tab;
  }

  authenticate({ token }: { token: string }): void {
    this.socket.send(JSON.stringify({ type: 'auth', token }));
  }

  all<Type extends ServerFrame['type']>(type: Type): FrameOf<Type>[] {
    return this.frames.filter((frame): frame is FrameOf<Type> => frame.type === type);
  }

  /** Until the latest frame of this type has these members. */
  waitFor(type: ServerFrame['type'], members: object = {}): Promise<void> {
    return eventually(() => expect(this.all(type).at(-1)).toMatchObject(members));
  }
}
