import { withConnection } from '@belle-heure/local-database';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { NOTHING_OUTSIDE } from '../src/nothing-outside';

/** Gives new paths, which are removed after the test file. */
export function scratchPaths() {
  const parent = mkdtempSync(join(tmpdir(), 'belle-heure-backup-'));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return () => join(parent, `é ${randomBytes(4).toString('hex')}`);
}

export const optionsFor = (dataDir, database = {}, env = {}) => ({
  dataDir,
  database: { durable: false, ...database },
  env: { ...NOTHING_OUTSIDE, FILES_DIR: undefined, IDENTITY_SECRET: undefined, ...env },
});

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(files.map((file) => [relative(folder, file), readFileSync(file)]));
}

export const FILES = {
  'photos/ab/one.webp': Buffer.from([0, 255, 13, 10]),
  'invoices/a/b.pdf': Buffer.from('%PDF'),
  empty: Buffer.alloc(0),
};

export const sql = (url, text) => withConnection(url, (client) => client.query(text));

export const addTables = (url) =>
  sql(
    url,
    `CREATE EXTENSION pg_trgm;
     CREATE SCHEMA booking;
     CREATE TABLE booking.note (id serial PRIMARY KEY, text text, data jsonb, at timestamptz, raw bytea);
     CREATE INDEX ON booking.note USING gin (text gin_trgm_ops);
     INSERT INTO booking.note (text, data, at, raw)
     SELECT E'Zoé\\t\\\\' || n, '{"a": null}', now(), '\\x00ff' FROM generate_series(1, 500) n`,
  );
