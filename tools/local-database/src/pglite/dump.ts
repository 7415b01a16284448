import type { PGlite } from '@electric-sql/pglite';
import { withConnection } from '../with-connection';
import { int32, message, stringAt, typeOf } from './wire';

/** Not SQL: our server answers it itself, between two transactions. */
const DUMP_QUERY = 'DUMP DATA DIRECTORY';
const TEXT_TYPE = 25;

/** PGlite's own dump of a running server: a gzipped tar of its data folder. */
export function dumpPglite(url: string): Promise<Buffer> {
  return withConnection(url, async (client) => {
    const { rows } = await client.query<{ dump: string }>(DUMP_QUERY);
    return Buffer.concat(rows.map(({ dump }) => Buffer.from(dump, 'base64')));
  });
}

export function asksForDump([frame]: Buffer[]): boolean {
  return frame !== undefined && typeOf(frame) === 'Q' && stringAt(frame) === DUMP_QUERY;
}

/** A result of one row and one text column. */
export async function answerWithDump(engine: PGlite): Promise<Buffer[]> {
  const dump = await engine.dumpDataDir('gzip', true);
  const value = Buffer.from(Buffer.from(await dump.arrayBuffer()).toString('base64'));
  const [one, zero] = [Buffer.from([0, 1]), Buffer.alloc(2)];
  const column = [int32(0), zero, int32(TEXT_TYPE), Buffer.from([255, 255]), int32(-1), zero];
  return [
    message('T', one, 'dump', ...column),
    message('D', one, int32(value.length), value),
    message('C', 'SELECT 1'),
    message('Z', Buffer.from('I')),
  ];
}
