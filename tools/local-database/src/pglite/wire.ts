/** The little of PostgreSQL's wire protocol that sharing one engine needs. */

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** A type letter, a length and the parts; strings get their closing NUL. */
export function message(type: string, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(`${part}\0`) : part)),
  );
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function typeOf(frame: Buffer): string {
  return frame.toString('latin1', 0, 1);
}

/** The NUL-terminated string that starts at `offset`, by default the first of the body. */
export function stringAt(frame: Buffer, offset = 5): string {
  return frame.toString('utf8', offset, frame.indexOf(0, offset));
}

/** Cuts a stream of bytes into whole messages. */
export class FrameReader {
  private chunks: Buffer[] = [];
  private size = 0;

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
  }

  /** The next message, if all of it has come. Those that open a connection have no type letter. */
  next({ typed = true, maxBytes = 2 ** 30 } = {}): Buffer | undefined {
    const lengthAt = typed ? 1 : 0;
    if (this.size < lengthAt + 4) return undefined;
    const length = this.front(lengthAt + 4).readInt32BE(lengthAt);
    if (length < 4 || length > maxBytes) throw new Error(`Invalid message length: ${length}`);
    const end = lengthAt + length;
    if (this.size < end) return undefined;
    const front = this.front(end);
    this.chunks[0] = front.subarray(end);
    this.size -= end;
    return front.subarray(0, end);
  }

  /** Joins chunks only when needed, so that a large message is copied once. */
  private front(bytes: number): Buffer {
    const [first] = this.chunks;
    if (first && first.length >= bytes) return first;
    const joined = Buffer.concat(this.chunks);
    this.chunks = [joined];
    return joined;
  }
}
