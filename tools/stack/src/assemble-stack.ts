import { freePort } from '@belle-heure/local-database';
import { StripeControls } from '@belle-heure/stand-ins';
import type { DataFolder } from './data-folder/data-folder';
import type { StackClock } from './data-folder/stack-clock';
import type { StackDatabase } from './database/open-database';
import { settle } from './database/settle';
import { SILENCE_FILE } from './demo/silence';
import type { Environment } from './options';
import { Launcher } from './processes/launcher';
import { metricsPortsFrom } from './processes/metrics-ports';
import { forEachPart, PART_NAMES, type PartName } from './processes/parts';
import { planStandIns } from './processes/stand-ins';
import { Supervisor, type Witness } from './processes/supervisor';
import type { Stack } from './stack';
import type { Teardown } from './teardown';

export interface Foundations extends Pick<Stack, 'isDemo' | 'failed' | 'stop'> {
  folder: DataFolder;
  database: StackDatabase;
  clock: StackClock;
  publicPort: number;
  mailboxPort?: number;
  env: Environment;
  witness: Witness;
  teardown: Teardown;
}

const urlOf = (port: number): string => `http://127.0.0.1:${port}`;

/** Gives every part its address and settings. None is started. */
export async function assembleStack(foundations: Foundations): Promise<Stack> {
  const { folder, database, clock, publicPort, mailboxPort, env, witness, teardown, ...outcome } =
    foundations;
  const metricsPorts = metricsPortsFrom({ ...process.env, ...env }.METRICS_PORT, publicPort);
  // Asked for by number, so that none is picked for something else.
  for (const port of Object.values(metricsPorts ?? {})) await freePort(port);
  const ports = forEachPart(() => publicPort);
  for (const name of PART_NAMES) if (name !== 'gateway') ports[name] = await freePort();
  const urls = forEachPart((name) => urlOf(ports[name]));
  const plan = await planStandIns(folder, { ...process.env, ...env }, urls.billing, mailboxPort);
  const launcher = new Launcher(folder, database.url, {
    PUBLIC_URL: process.env.PUBLIC_URL || urls.gateway,
    ...Object.fromEntries(PART_NAMES.map((name) => [`${name.toUpperCase()}_URL`, urls[name]])),
    CLOCK_FILE: clock.file,
    SILENCE_FILE: folder.path(SILENCE_FILE),
    DEMO_DATA: outcome.isDemo ? 'true' : undefined,
    ...env,
    ...plan?.settings,
  });

  const standIns = plan && {
    url: urlOf(plan.port),
    hasMailbox: plan.hasMailbox,
    stripe: plan.hasStripe ? new StripeControls(urlOf(plan.port)) : undefined,
    process: new Supervisor(
      'stand-ins',
      () => launcher.serve('stand-ins', plan.port, plan.ownEnv),
      witness,
    ),
  };
  // After the parts, so that a mail that is leaving still arrives.
  teardown.add(() => standIns?.process.stop());

  const inner: Supervisor[] = [];
  const supervise = (name: PartName, port: number, ownEnv?: Environment): Supervisor => {
    const supervisor = new Supervisor(name, () => launcher.serve(name, port, ownEnv), witness);
    if (port !== publicPort) inner.push(supervisor);
    return supervisor;
  };
  const processes = forEachPart((name) =>
    supervise(name, ports[name], { METRICS_PORT: metricsPorts?.[name].toString() }),
  );
  teardown.add(() => Promise.all(inner.map((supervisor) => supervisor.stop())));
  // First to stop, so that the requests it has in hand still find the other parts.
  teardown.add(() => processes.gateway.stop());

  return {
    ...outcome,
    url: urls.gateway,
    urls,
    metricsPorts,
    databaseUrl: database.url,
    database,
    processes,
    standIns,
    logsFolder: folder.path('logs'),
    now: () => clock.now(),
    setClock: (at) => clock.set(at),
    async settle() {
      // The stand-in, or billing, may have been stopped on purpose.
      await standIns?.stripe?.delivered().catch(() => undefined);
      await settle(database.url);
    },
    migrate: (names) => launcher.migrate(names),
    createAdmin: (email, password) => launcher.createAdmin(email, password),
    async startReplica(name, ownEnv) {
      const port = await freePort();
      const supervisor = supervise(name, port, ownEnv);
      await supervisor.start();
      return { url: urlOf(port), process: supervisor };
    },
  };
}
