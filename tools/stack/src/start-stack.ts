import { freePort } from '@belle-heure/local-database';
import { rm } from 'node:fs/promises';
import { allFinished } from './all-finished';
import { assembleStack } from './assemble-stack';
import { buildWhatIsStale } from './builds/build';
import { DataFolder } from './data-folder/data-folder';
import { occupy } from './data-folder/occupy';
import { StackClock } from './data-folder/stack-clock';
import { openDatabase, recordUse } from './database/open-database';
import { migrateWhatIsStale } from './database/stale-schemas';
import { loadDemo } from './demo/load-demo';
import { silently } from './demo/silence';
import { withDemo } from './demo/with-demo';
import { holdPort } from './holding-page';
import type { Environment, StackOptions } from './options';
import { PART_NAMES, SECRETS } from './processes/parts';
import { MAILBOX_FOLDER, STRIPE_FOLDER } from './processes/stand-ins';
import type { Witness } from './processes/supervisor';
import { untilReady } from './processes/until-ready';
import type { Stack } from './stack';
import { Teardown } from './teardown';

/** Starts a whole site. If it cannot, it leaves nothing running and rejects with one line. */
export async function startStack(options: StackOptions): Promise<Stack> {
  const teardown = new Teardown();
  try {
    return await start(options, teardown);
  } catch (error) {
    await teardown.run();
    throw error;
  }
}

async function start(options: StackOptions, teardown: Teardown): Promise<Stack> {
  const { env = {}, report = () => undefined, signal = new AbortController().signal } = options;
  const step = (line: string): void => {
    signal.throwIfAborted();
    report(line);
  };
  const witness: Witness = { report, giveUp: () => undefined };
  const failed = new Promise<Error>((resolve) => {
    witness.giveUp = (error) => {
      report(error.message);
      resolve(error);
    };
  });

  const folder = new DataFolder(options.dataDir);
  const lock = await occupy(folder, signal);
  teardown.add(() => lock.release());
  signal.addEventListener('abort', () => lock.announceRelease());
  const stop = (): Promise<void> => {
    lock.announceRelease();
    return teardown.run();
  };
  const publicPort = options.port || (await freePort());
  const releasePort = await holdPort(publicPort);
  teardown.add(releasePort);
  if (options.build) await buildWhatIsStale({ report, signal });

  const database = await openDatabase(folder, options.database ?? {}, witness);
  teardown.add(() => database.server?.stop());
  const clock = new StackClock(folder);
  clock.set(options.clock ?? null);

  const foundations = { folder, database, clock, publicPort, witness, teardown, failed, stop };
  const generateSecrets = (): Environment => {
    const missing = SECRETS.filter((key) => !(env[key] ?? process.env[key]));
    return Object.fromEntries(missing.map((key) => [key, folder.secret(key)]));
  };
  const eraseFiles = async (): Promise<void> => {
    for (const name of ['files', MAILBOX_FOLDER, STRIPE_FOLDER])
      await rm(folder.path(name), { recursive: true, force: true });
  };
  const demo = {
    databaseUrl: database.url,
    wanted: options.demo,
    generateSecrets,
    eraseFiles,
    report: step,
  };
  const site = await withDemo(demo, async ({ isDemo, mustLoad, secrets }) => {
    const stack = await assembleStack({
      ...foundations,
      mailboxPort: options.mailboxPort,
      isDemo,
      env: { ...secrets, ...env },
    });
    step('Migrating the database');
    if (database.engine === 'external') await stack.migrate();
    else await migrateWhatIsStale(database.url, stack);
    const inner = PART_NAMES.filter((name) => name !== 'gateway');
    step(`Starting ${inner.join(', ')}`);
    const supervisors = inner.map((name) => stack.processes[name]);
    if (stack.standIns) supervisors.push(stack.standIns.process);
    await allFinished(supervisors.map((supervisor) => supervisor.start()));
    if (mustLoad) {
      step('Loading the demo data (first start only)');
      await silently(folder, () => loadDemo(stack, clock, signal, options.smallDemo));
    }
    return stack;
  });

  recordUse(folder, database);
  step('Starting the gateway');
  await releasePort();
  await site.processes.gateway.start();
  await untilReady(site, signal);
  return site;
}
