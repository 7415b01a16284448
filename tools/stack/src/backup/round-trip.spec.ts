import { tableContents } from '@belle-heure/local-database';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  addTables,
  FILES,
  optionsFor,
  readFiles,
  scratchPaths,
  sql,
  writeFiles,
} from '../../test/backup-places';
import { withDatabase } from '../database/with-database';
import { backUp } from './back-up';
import { restore } from './restore';

const newPath = scratchPaths();
const STATE = { 'secrets/IDENTITY_SECRET': 'generated\n', 'stripe/journal.jsonl': '[]\n' };

// e2e/maintenance.spec.ts does the same for a whole site, on PostgreSQL.
it('a data folder on PGlite is backed up while in use, and restored whole into a new one', async () => {
  const [source, backup, target] = [newPath(), newPath(), newPath()];
  const tables = await withDatabase(optionsFor(source, { engine: 'pglite' }), async ({ url }) => {
    await addTables(url);
    writeFiles(join(source, 'files'), FILES);
    writeFiles(source, { ...STATE, 'secrets/BOOKING_SECRET': 'unused\n' });
    const summary = await backUp(optionsFor(source, {}, { BOOKING_SECRET: 'given' }), backup);
    expect(summary.secretsLeftOut).toContain('BOOKING_SECRET');
    expect(summary.secretsLeftOut).not.toContain('IDENTITY_SECRET');
    return tableContents(url);
  });
  expect(tables['booking.note']).toHaveLength(500);
  expect(statSync(backup).mode & 0o777).toBe(0o700);
  expect(Object.keys(readFiles(join(backup, 'data'))).sort()).toEqual(Object.keys(STATE));

  await expect(restore(optionsFor(target, { engine: 'postgres' }), backup)).rejects.toThrow(
    "PGlite's dump",
  );
  await restore(optionsFor(target), backup);
  await expect(restore(optionsFor(target), backup)).rejects.toThrow('is not empty');

  expect(readFiles(join(target, 'files'))).toEqual(FILES);
  for (const [path, content] of Object.entries(STATE)) {
    expect(readFileSync(join(target, path), 'utf8')).toBe(content);
  }
  await withDatabase(optionsFor(target), async ({ url }) => {
    expect(await tableContents(url)).toEqual(tables);
    const added = await sql(url, `INSERT INTO booking.note (text) VALUES ('Léa') RETURNING id`);
    expect(added.rows[0].id).toBeGreaterThan(500);
  });
}, 180_000);
