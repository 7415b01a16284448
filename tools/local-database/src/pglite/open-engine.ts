import { PGlite } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { cube } from '@electric-sql/pglite/contrib/cube';
import { earthdistance } from '@electric-sql/pglite/contrib/earthdistance';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const extensions = { btree_gin, btree_gist, cube, earthdistance, pg_trgm, unaccent };

/** Opens the database kept in `folder`, or one in memory. A new folder starts from `dumpFile`. */
export async function openEngine(folder: string | undefined, dumpFile?: string): Promise<PGlite> {
  const dataDir = folder && (await ensureCreated(folder, dumpFile));
  const engine = await PGlite.create({ dataDir, extensions });
  await engine.exec("SET TIME ZONE 'UTC'");
  return engine;
}

/** Makes the database aside and renames it, so that an interruption never leaves half of one. */
async function ensureCreated(folder: string, dumpFile?: string): Promise<string> {
  const dataDir = join(folder, 'data');
  if (existsSync(dataDir)) return dataDir;
  const draft = join(folder, 'draft');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  const contents = dumpFile && { extensions, loadDataDir: new Blob([readFileSync(dumpFile)]) };
  await (await PGlite.create({ dataDir: draft, ...contents })).close();
  renameSync(draft, dataDir);
  return dataDir;
}
