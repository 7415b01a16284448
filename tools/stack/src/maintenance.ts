import { PUBLISHER_TOKEN_PREFIX } from '@belle-heure/contracts';
import { withConnection } from '@belle-heure/local-database';
import { randomBytes } from 'node:crypto';
import { DataFolder } from './data-folder/data-folder';
import { migrateAndMark, migrateWhatIsStale } from './database/stale-schemas';
import { withDatabase, type TaskOptions as Options } from './database/with-database';
import { readDemoSecrets } from './demo/demo-state';
import { Launcher } from './processes/launcher';

/** Brings every schema up to date. */
export function migrate(options: Options): Promise<void> {
  return withLauncher(options, async (launcher, databaseUrl) => {
    options.report?.('Migrating the database');
    await (options.database?.url ? launcher.migrate() : migrateAndMark(databaseUrl, launcher));
  });
}

export function createAdmin(options: Options, email: string, password: string): Promise<void> {
  return onceMigrated(options, (launcher) => launcher.createAdmin(email, password));
}

export function rotateKeys(options: Options): Promise<void> {
  return onceMigrated(options, (launcher) => launcher.rotateKeys());
}

export function resetFactors(options: Options, email: string): Promise<void> {
  return onceMigrated(options, (launcher) => launcher.resetFactors(email));
}

export function setUpStripe(options: Options): Promise<void> {
  return onceMigrated(options, (launcher) => launcher.setUpStripe());
}

/** Resolves to the token. */
export async function createReleaseToken(
  options: Options,
  remote: string,
  label: string,
): Promise<string> {
  const token = PUBLISHER_TOKEN_PREFIX + randomBytes(32).toString('base64url');
  await onceMigrated(options, (launcher) => launcher.createReleaseToken(remote, label, token));
  return token;
}

/** A database that the data folder holds is migrated first; someone else's is left as it is. */
function onceMigrated(
  options: Options,
  work: (launcher: Launcher) => Promise<void>,
): Promise<void> {
  return withLauncher(options, async (launcher, databaseUrl) => {
    if (!options.database?.url) await migrateWhatIsStale(databaseUrl, launcher);
    await work(launcher);
  });
}

function withLauncher(
  options: Options,
  work: (launcher: Launcher, databaseUrl: string) => Promise<void>,
): Promise<void> {
  return withDatabase(options, async ({ url }) => {
    // Every process requires the site's address, though no command makes use of it.
    const env = { PUBLIC_URL: process.env.PUBLIC_URL || 'http://127.0.0.1', ...options.env };
    const secrets = await withConnection(url, readDemoSecrets);
    const launcher = new Launcher(new DataFolder(options.dataDir), url, { ...secrets, ...env });
    options.signal?.throwIfAborted();
    await work(launcher, url);
  });
}
