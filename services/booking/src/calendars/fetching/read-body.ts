import { CALENDAR_TOO_HEAVY, MAX_CALENDAR_BYTES } from '@belle-heure/contracts';
import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { CalendarFault } from '../calendar-fault';

const tooHeavy = (): CalendarFault => new CalendarFault(CALENDAR_TOO_HEAVY);

/** A reply's body, within the limit both as sent and once unpacked. */
export async function readBody(reply: IncomingMessage): Promise<Buffer> {
  if (Number(reply.headers['content-length']) > MAX_CALENDAR_BYTES) throw tooHeavy();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_CALENDAR_BYTES) throw tooHeavy();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (!/gzip/i.test(reply.headers['content-encoding'] ?? '')) return body;
  return promisify(gunzip)(body, { maxOutputLength: MAX_CALENDAR_BYTES }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'ERR_BUFFER_TOO_LARGE' ? tooHeavy() : error;
    },
  );
}
