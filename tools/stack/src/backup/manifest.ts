import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';

const MANIFEST = 'manifest.json';
const FORMAT = 'belle-heure-backup';
/** Raised only by a change that an older reader would get wrong. */
const VERSION = 1;

export const DUMP_FILES = { pg_dump: 'database.dump', pglite: 'database.tar.gz' } as const;
/** What the file store held, by key. */
export const FILES = 'files/';
/** What the data folder held, by its path there. */
export const DATA = 'data/';

const innerPath = z
  .string()
  .refine((path) => path.split('/').every((step) => !['', '.', '..'].includes(step)));

const headSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int() });

const contentsSchema = z.object({
  createdAt: z.iso.datetime(),
  database: z.object({
    kind: z.enum(['pg_dump', 'pglite']),
    /** The major version of what wrote the dump. */
    version: z.int(),
  }),
  /** The SHA-256 of every other file of the backup, by path. */
  checksums: z.record(innerPath, z.string()),
});
export type Manifest = z.infer<typeof contentsSchema>;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** What follows `prefix` in each path that starts with it. */
export function namesUnder({ checksums }: Manifest, prefix: string): string[] {
  return Object.keys(checksums)
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length));
}

/** Comes last: a backup that was interrupted has none. */
export async function writeManifest(backup: string, contents: Manifest): Promise<void> {
  const body = { format: FORMAT, version: VERSION, ...contents };
  const text = JSON.stringify({ ...body, sha256: sha256(JSON.stringify(body)) }, null, 2);
  await writeFile(join(backup, MANIFEST), `${text}\n`, { flush: true });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a backup's manifest, and checks every file against it. */
export async function verifyBackup(backup: string, signal?: AbortSignal): Promise<Manifest> {
  const damaged = (fault: string): Error => new Error(`The backup ${backup} is damaged: ${fault}.`);
  if (!existsSync(join(backup, MANIFEST))) {
    throw new Error(`${backup} is not a backup, or an unfinished one: it has no ${MANIFEST}.`);
  }
  const json = parseJson(await readFile(join(backup, MANIFEST), 'utf8'));
  const head = headSchema.safeParse(json).data;
  if (!head) throw damaged(`${MANIFEST} is unreadable`);
  if (head.version > VERSION) {
    throw new Error(`${backup} has format ${head.version}, which needs a newer Belle Heure.`);
  }
  const { sha256: digest, ...body } = json as Record<string, unknown>;
  if (digest !== sha256(JSON.stringify(body))) throw damaged(`${MANIFEST} has been altered`);
  const manifest = contentsSchema.safeParse(body).data;
  if (!manifest?.checksums[DUMP_FILES[manifest.database.kind]]) {
    throw damaged(`${MANIFEST} is unreadable`);
  }
  for (const [path, expected] of Object.entries(manifest.checksums)) {
    signal?.throwIfAborted();
    const found = await sha256OfFile(join(backup, path)).catch(() => undefined);
    if (found === undefined) throw damaged(`${path} is missing or unreadable`);
    if (found !== expected) throw damaged(`${path} does not match its checksum`);
  }
  return manifest;
}
