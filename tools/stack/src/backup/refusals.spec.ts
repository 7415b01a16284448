import { createTestDatabase, tableContents, testEngine } from '@belle-heure/local-database';
import { cpSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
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
import { backUp } from './back-up';
import { restore } from './restore';

const newPath = scratchPaths();
const [files, backup] = [newPath(), newPath()];
let source, target;

const site = ({ url }, FILES_DIR, dataDir = newPath()) =>
  optionsFor(dataDir, { url }, { FILES_DIR });

function editManifest(copy, edit) {
  const manifest = JSON.parse(readFileSync(join(copy, 'manifest.json'), 'utf8'));
  edit(manifest);
  writeFileSync(join(copy, 'manifest.json'), JSON.stringify(manifest));
}

(testEngine() === 'postgres' ? describe : describe.skip)('with DATABASE_URL', () => {
  beforeAll(async () => {
    [source, target] = [await createTestDatabase(), await createTestDatabase()];
    await addTables(source.url);
    writeFiles(files, FILES);
    const dataDir = newPath();
    writeFiles(dataDir, { database: 'external', 'secrets/IDENTITY_SECRET': 'generated' });
    await backUp(site(source, files, dataDir), backup);
  });
  afterAll(() => Promise.all([source.drop(), target.drop()]));

  it('a backup refuses a used folder, and settings that would leave something out', async () => {
    await expect(backUp(site(source, files), backup)).rejects.toThrow('not an empty folder');
    await expect(backUp(site(source, files), join(files, 'b'))).rejects.toThrow('among the files');
    await expect(backUp(site(source), newPath())).rejects.toThrow('set FILES_DIR or S3_BUCKET');
    await expect(backUp(site(target, files), newPath())).rejects.toThrow('nothing to back up');
    await expect(backUp(site({}, files), newPath())).rejects.toThrow('holds no database');
  });

  it.each([
    ['has no manifest.json', (copy) => rmSync(join(copy, 'manifest.json'))],
    ['manifest.json is unreadable', (copy) => truncateSync(join(copy, 'manifest.json'), 90)],
    ['database.dump does not match', (copy) => truncateSync(join(copy, 'database.dump'), 900)],
    ['files/empty does not match', (copy) => writeFileSync(join(copy, 'files/empty'), 'x')],
    ['files/empty is missing', (copy) => rmSync(join(copy, 'files/empty'))],
    ['has been altered', (copy) => editManifest(copy, (m) => delete m.checksums['files/empty'])],
    ['needs a newer Belle Heure', (copy) => editManifest(copy, (m) => (m.version = 2))],
  ])('a restore writes nothing and says "%s"', async (message, damage) => {
    const [copy, dataDir] = [newPath(), newPath()];
    cpSync(backup, copy, { recursive: true });
    damage(copy);
    await expect(restore(site(target, undefined, dataDir), copy)).rejects.toThrow(message);
    expect([existsSync(dataDir), await tableContents(target.url)]).toEqual([false, {}]);
  });

  it('a restore into PGlite is refused', async () => {
    const into = optionsFor(newPath(), { engine: 'pglite' });
    await expect(restore(into, backup)).rejects.toThrow('PGlite cannot load');
  });

  it('a restore overwrites no database, no file and no secret', async () => {
    await expect(restore(site(source), backup)).rejects.toThrow('DATABASE_URL is not empty');
    await expect(restore(site(target, files), backup)).rejects.toThrow('There are files in');
    const used = newPath();
    writeFiles(used, { 'secrets/IDENTITY_SECRET': 'of another site' });
    await expect(restore(site(target, undefined, used), backup)).rejects.toThrow('has its own');
    expect([readFiles(files), await tableContents(target.url)]).toEqual([FILES, {}]);
  });

  it('a restore that fails takes its files back, and can be tried again', async () => {
    const into = site(target, newPath());
    await sql(target.url, 'CREATE SCHEMA booking');
    await expect(restore(into, backup)).rejects.toThrow('"booking" already exists');
    expect(readFiles(into.env.FILES_DIR)).toEqual({});

    await sql(target.url, 'DROP SCHEMA booking');
    await restore(into, backup);
    expect(readFiles(into.env.FILES_DIR)).toEqual(FILES);
    expect(await tableContents(target.url)).toEqual(await tableContents(source.url));
  });
});
