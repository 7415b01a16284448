import type { PGlite } from '@electric-sql/pglite';
import type { Socket } from 'node:net';
import { answerWithDump, asksForDump } from './dump';
import { Subscriptions } from './subscriptions';
import { FrameReader, message, typeOf } from './wire';

/**
 * Shares PGlite's single session between connections. One has the engine from its first message
 * until ReadyForQuery reports that no transaction is open; the others wait in order of arrival.
 */
export class SharedEngine {
  private waiting: { socket: Socket; frames: Buffer[] }[] = [];
  private holder: Socket | undefined;
  private busy = false;
  private readonly subscriptions = new Subscriptions();

  constructor(private readonly engine: PGlite) {}

  submit(socket: Socket, frames: Buffer[]): void {
    this.waiting.push({ socket, frames });
    void this.work();
  }

  disconnect(socket: Socket): void {
    this.waiting = this.waiting.filter((request) => request.socket !== socket);
    this.subscriptions.forget(socket);
    void this.work();
  }

  /** A failure of the engine itself is left to end the process, whose parent restarts it. */
  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    for (;;) {
      if (this.holder?.destroyed) await this.rollBack();
      const index = this.waiting.findIndex(({ socket }) => socket === (this.holder ?? socket));
      const [request] = index < 0 ? [] : this.waiting.splice(index, 1);
      if (!request) break;
      await this.serve(request.socket, request.frames);
    }
    this.busy = false;
  }

  private async serve(socket: Socket, frames: Buffer[]): Promise<void> {
    const dumping = this.holder === undefined && asksForDump(frames);
    this.holder = socket;
    for (const frame of frames) this.subscriptions.observe(socket, frame);
    const replies = await (dumping ? answerWithDump(this.engine) : this.execute(frames));
    socket.write(Buffer.concat(replies));
    const last = replies.at(-1);
    if (last && typeOf(last) === 'Z' && last.toString('latin1', 5) === 'I') await this.release();
  }

  private async rollBack(): Promise<void> {
    // A Sync alone would commit a statement left half-way, and after an error nothing else is read.
    const rollback = message('Q', 'ROLLBACK');
    await this.execute([rollback, message('S'), rollback]);
    await this.release();
  }

  private async release(): Promise<void> {
    const repair = this.subscriptions.takeRepair();
    if (repair) await this.execute([message('Q', repair)]);
    this.holder = undefined;
  }

  /** Returns the engine's replies, less the notifications, which go to those who listen. */
  private async execute(frames: Buffer[]): Promise<Buffer[]> {
    const reader = new FrameReader();
    await this.engine.execProtocolRawStream(Buffer.concat(frames), {
      // The bytes are a view on the engine's memory, which it reuses.
      onRawData: (bytes) => reader.push(Buffer.from(bytes)),
    });
    const replies: Buffer[] = [];
    for (let frame = reader.next(); frame; frame = reader.next()) {
      if (typeOf(frame) === 'A') this.subscriptions.deliver(frame);
      else replies.push(frame);
    }
    return replies;
  }
}
