import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { giveWay } from './give-way';

const CHUNK_LENGTH = 65_536;
const MAX_PACKED_BYTES = 4 * 1024 * 1024;

/**
 * Spares a costly source its later passes: the first whole one leaves a compressed copy. A copy
 * that outgrows `maxBytes` is dropped, and the source is run again. Items must be plain JSON.
 */
export function replayable<Item>(
  source: () => AsyncIterable<Item>,
  maxBytes: number = MAX_PACKED_BYTES,
): () => AsyncIterable<Item> {
  let pass = record;

  async function* record(): AsyncGenerator<Item> {
    const chunks: Buffer[] = [];
    let room = maxBytes;
    let waiting = '';
    const pack = (): void => {
      const json = `[${waiting.slice(1)}]`;
      // Copied, since zlib's answer is a view of a larger buffer.
      const chunk = Buffer.from(deflateRawSync(json, { level: constants.Z_BEST_SPEED }));
      waiting = '';
      if ((room -= chunk.length) >= 0) chunks.push(chunk);
      else chunks.length = 0;
    };
    for await (const item of source()) {
      if (room >= 0) waiting += `,${JSON.stringify(item)}`;
      if (waiting.length >= CHUNK_LENGTH) pack();
      yield item;
    }
    pack();
    if (room >= 0) pass = () => replay(chunks);
  }

  async function* replay(chunks: Buffer[]): AsyncGenerator<Item> {
    for (const chunk of chunks) {
      for (const item of JSON.parse(inflateRawSync(chunk).toString()) as Item[]) {
        yield item;
        const turn = giveWay();
        if (turn) await turn;
      }
    }
  }

  return () => pass();
}
