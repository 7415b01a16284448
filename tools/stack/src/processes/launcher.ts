import { endOf, markerOf, stopChild } from '@belle-heure/local-database';
import { publicKeyOf, sealingKeySetting } from '@belle-heure/service-kit/process';
import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { allFinished } from '../all-finished';
import type { DataFolder } from '../data-folder/data-folder';
import type { Environment } from '../options';
import { CACHE, HAS_SOURCES, WORKSPACE } from '../workspace';
import { HEAP_FLAGS } from './heap-flags';
import { followLog } from './log-excerpt';
import {
  bundleOf,
  CREDENTIALS,
  PROGRAMS,
  SCHEMA_OWNERS,
  SECRETS,
  type PartName,
  type ProgramName,
} from './parts';
import type { Running } from './supervisor';

const START_TIMEOUT_MS = 120_000;
const RUN_BUNDLE = join(WORKSPACE, 'tools/stack/bin/run-bundle.js');

interface Launched {
  child: ChildProcess;
  /** Resolves when it ends, with the best explanation there is. */
  ended: Promise<string>;
}

/** Runs the parts' bundles for one data folder and one database. */
export class Launcher {
  constructor(
    private readonly folder: DataFolder,
    private readonly databaseUrl: string,
    private readonly env: Environment,
  ) {}

  /** Resolves once the part listens. */
  async serve(name: ProgramName, port: number, env: Environment = {}): Promise<Running> {
    const { child, ended } = this.launch(name, [], { ...env, PORT: String(port) });
    const failure = await Promise.race([
      new Promise<void>((resolve) => child.once('message', () => resolve())),
      ended,
      sleep(START_TIMEOUT_MS, 'it took too long', { ref: false }),
    ]);
    if (failure) {
      await stopChild(child, 'SIGKILL');
      throw new Error(`${name} did not start: ${failure} (see ${this.folder.logFile(name)})`);
    }
    return { ended, stop: () => stopChild(child), kill: () => stopChild(child, 'SIGKILL') };
  }

  async migrate(names = SCHEMA_OWNERS): Promise<void> {
    await allFinished(
      names.map((name) =>
        this.run(name, 'migrate').catch(({ message }: Error) => {
          const log = this.folder.logFile(name);
          throw new Error(`The migration of ${name} failed: ${message} (see ${log})`);
        }),
      ),
    );
  }

  createAdmin(email: string, password: string): Promise<void> {
    return this.run('identity', 'admin-create', { ADMIN_EMAIL: email, ADMIN_PASSWORD: password });
  }

  rotateKeys(): Promise<void> {
    return this.run('identity', 'keys-rotate');
  }

  resetFactors(email: string): Promise<void> {
    return this.run('identity', 'factors-reset', { ACCOUNT_EMAIL: email });
  }

  setUpStripe(): Promise<void> {
    // Required by every start of billing, though this command never calls identity.
    return this.run('billing', 'stripe-setup', { IDENTITY_URL: 'http://127.0.0.1' });
  }

  createReleaseToken(remote: string, label: string, token: string): Promise<void> {
    const env = { REMOTE_NAME: remote, TOKEN_LABEL: label, NEW_TOKEN: token };
    return this.run('releases', 'token-create', { ...env, IDENTITY_URL: 'http://127.0.0.1' });
  }

  rebuildReplicas(name: PartName, events: string[] = []): Promise<void> {
    return this.run(name, 'events-rebuild', {}, events);
  }

  private async run(
    name: PartName,
    command: string,
    env: Environment = {},
    args: string[] = [],
  ): Promise<void> {
    const { child, ended } = this.launch(name, [command, ...args], env);
    const end = await ended;
    if (child.exitCode !== 0) throw new Error(end);
  }

  private launch(name: ProgramName, args: string[], env: Environment): Launched {
    const bundle = bundleOf(name);
    if (!existsSync(bundle)) throw new Error(`${name} is not built: run \`npm run build\`.`);
    const log = openSync(this.folder.logFile(name), 'a', 0o600);
    const complaint = followLog(this.folder.logFile(name));
    const cache = HAS_SOURCES ? CACHE : this.folder.path('cache');
    const codeCache = join(cache, 'code', [name, ...args.slice(0, 1)].join('-'));
    const child = spawn(process.execPath, [...HEAP_FLAGS, RUN_BUNDLE, codeCache, bundle, ...args], {
      argv0: `node[${markerOf(this.folder.root)}]`,
      env: { ...this.environmentOf(name), ...env },
      // Out of reach of the terminal's Ctrl-C, so that parts stop in order. Each stops by itself
      // if the IPC channel closes.
      detached: true,
      stdio: ['ignore', log, log, 'ipc'],
    });
    closeSync(log);
    const explain = (end: string): string => (child.exitCode === 1 && complaint()) || end;
    return { child, ended: endOf(child).then(explain) };
  }

  private environmentOf(name: ProgramName): Environment {
    const { hasSchema, secrets = [], credentials = [] } = PROGRAMS[name];
    const given = { ...process.env, ...this.env };
    const secretOf = (key: string): string | undefined =>
      secrets.includes(key) ? given[key] || this.folder.secret(key) : undefined;
    const withheld = CREDENTIALS.filter((key) => !credentials.includes(key));
    return {
      ...given,
      ...Object.fromEntries(withheld.map((key) => [key, undefined])),
      ...Object.fromEntries(SECRETS.map((key) => [key, secretOf(key)])),
      MESSAGING_PUBLIC_KEY: this.publicKey(given),
      SMS_CODES: given.SMS_CODES || (given.SMS_API_KEY && given.SMS_API_URL ? 'on' : 'off'),
      DATABASE_URL: hasSchema ? this.databaseUrl : undefined,
      FILES_DIR: given.FILES_DIR || this.folder.path('files'),
      // Each process that is to have one is given its own.
      METRICS_PORT: undefined,
      APP_MODE: 'local',
      HOST: '127.0.0.1',
      NODE_ENV: 'production',
    };
  }

  private publicKey(given: Environment): string {
    const privateKey = given.MESSAGING_PRIVATE_KEY || this.folder.secret('MESSAGING_PRIVATE_KEY');
    const { error } = sealingKeySetting.safeParse(privateKey);
    if (error) throw new Error(`MESSAGING_PRIVATE_KEY is invalid (${error.issues[0]?.message}).`);
    return publicKeyOf(privateKey);
  }
}
