import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from './cluster/cluster';
import { findPostgresPrograms } from './cluster/programs';
import { startPglite } from './pglite/pglite';
import { markerOf } from './processes/leftovers';
import { processesNaming } from './processes/process-table';
import { withConnection } from './with-connection';

// A 0700 folder, which under root the server's own account cannot enter.
let parent: string;
let options: { folder: string; password: string; logFile: string };

beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), 'belle-heure-recovery-'));
  options = { folder: join(parent, 'db'), password: 'p@ss/word', logFile: join(parent, 'log') };
});

afterEach(() => rmSync(parent, { recursive: true, force: true }));

const query = async (url: string, sql: string): Promise<unknown[]> =>
  (await withConnection(url, (client) => client.query(sql))).rows;

const withPostgres = findPostgresPrograms() ? describe : describe.skip;

for (const [name, start, group] of [
  ['a private cluster', startCluster, withPostgres],
  ['PGlite in a folder', startPglite, describe],
] as const) {
  group(name, () => {
    it('keeps what was committed when it is killed', async () => {
      const first = await start(options);
      await query(first.url, `CREATE TABLE kept AS SELECT lower('ÉTÉ') AS word`);
      for (const pid of processesNaming(markerOf(options.folder))) process.kill(pid, 'SIGKILL');
      expect(await first.ended).toBe('signal SIGKILL');

      const second = await start(options);
      expect(await query(second.url, 'SELECT * FROM kept')).toEqual([{ word: 'été' }]);
      await second.stop();
      expect(processesNaming(markerOf(options.folder))).toEqual([]);
    });
  });
}

withPostgres('a private cluster after a crash', () => {
  it('replaces a server that was left running', async () => {
    const leftover = await startCluster(options);
    const replacement = await startCluster(options);
    expect(await leftover.ended).toBe('signal SIGKILL');
    expect(await query(replacement.url, 'SHOW fsync')).toEqual([{ fsync: 'on' }]);
    await replacement.stop();
  });

  it('spares an unrelated process that has the id in postmaster.pid', async () => {
    await (await startCluster(options)).stop();
    writeFileSync(join(options.folder, 'postmaster.pid'), `${process.pid}\n`);
    const cluster = await startCluster(options);
    expect(await query(cluster.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    await cluster.stop();
  });
});
