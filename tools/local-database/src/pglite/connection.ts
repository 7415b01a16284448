import { createHash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import type { SharedEngine } from './shared-engine';
import { FrameReader, int32, message, stringAt, typeOf } from './wire';

const PROTOCOL_3 = 3;
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const GREETING_MAX_BYTES = 10_000;

/** Query, Sync and Flush: a client expects an answer after these, and not before. */
const ENDS_A_REQUEST = ['Q', 'S', 'H'];

export interface Greeting {
  password: string;
  /** The server settings that clients are told when they connect. */
  parameters: Record<string, string>;
}

/** Greets a client, checks its password, then passes its requests to the engine. */
export function serveConnection(socket: Socket, engine: SharedEngine, greeting: Greeting): void {
  const reader = new FrameReader();
  let step = start;
  let request: Buffer[] = [];

  function start(frame: Buffer): void {
    if (ENCRYPTION_REQUESTS.includes(frame.readInt32BE(4))) {
      socket.write('N');
    } else if (frame.readInt16BE(4) === PROTOCOL_3) {
      socket.write(message('R', int32(3)));
      step = checkPassword;
    } else {
      socket.end(); // A request to cancel: the engine cannot be interrupted.
    }
  }

  function checkPassword(frame: Buffer): void {
    if (typeOf(frame) !== 'p' || !isSame(stringAt(frame), greeting.password)) {
      socket.end(message('E', 'SFATAL', 'C28P01', 'Mpassword authentication failed', ''));
      return;
    }
    const parameters = Object.entries(greeting.parameters).map((pair) => message('S', ...pair));
    const ready = [message('K', int32(0), int32(0)), message('Z', Buffer.from('I'))];
    socket.write(Buffer.concat([message('R', int32(0)), ...parameters, ...ready]));
    step = relay;
  }

  function relay(frame: Buffer): void {
    if (typeOf(frame) === 'X') return void socket.end();
    request.push(frame);
    if (!ENDS_A_REQUEST.includes(typeOf(frame))) return;
    engine.submit(socket, request);
    request = [];
  }

  const nextFrame = (): Buffer | undefined =>
    step === relay
      ? reader.next()
      : reader.next({ typed: step !== start, maxBytes: GREETING_MAX_BYTES });

  socket.on('data', (chunk) => {
    reader.push(chunk);
    try {
      for (let frame = nextFrame(); frame && socket.writable; frame = nextFrame()) step(frame);
    } catch {
      socket.destroy(); // Not PostgreSQL's protocol.
    }
  });
  socket.on('error', () => socket.destroy());
  socket.on('close', () => engine.disconnect(socket));
}

function isSame(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
