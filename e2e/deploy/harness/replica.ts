import { endOf, stopChild } from '@belle-heure/local-database';
import { spawn, type ChildProcess } from 'node:child_process';
import { chownSync, closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from './container';
import type { Image } from './image';
import { LOOPBACK } from './network';

const NOBODY = 65_534;
const STOP_GRACE_MS = 30_000;

/** As in a container, it is not root. Under root, it then cannot write to its image either. */
const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

export function makeWritableFolder(path: string): string {
  mkdirSync(path, { recursive: true });
  if (USER) chownSync(path, USER.uid, USER.gid);
  return path;
}

/** One container's process, which inherits no setting. */
export class Replica {
  private server?: ChildProcess;

  constructor(
    readonly image: Image,
    readonly environment: Settings,
    private readonly logFile: string,
  ) {}

  get port(): number {
    return Number(this.environment.PORT);
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  get log(): string {
    return readFileSync(this.logFile, 'utf8');
  }

  /** As `docker compose run` does. */
  run(command: string[], settings: Settings = {}): Promise<void> {
    return this.succeeded(this.launch([...this.image.entrypoint, ...command], settings));
  }

  checkHealth(): Promise<void> {
    return this.succeeded(this.launch(this.image.healthCheck));
  }

  /** Resolves once it is ready. */
  async start(command: string[]): Promise<void> {
    const server = (this.server = this.launch([...this.image.entrypoint, ...command]));
    const ended = endOf(server);
    const isReady = () =>
      fetch(`${this.url}/readyz`).then(
        async (reply) => (await reply.arrayBuffer()) && reply.ok,
        () => false,
      );
    while (!(await isReady())) {
      const end = await Promise.race([ended, sleep(100)]);
      if (end) throw this.failure(end);
    }
  }

  /** As an orchestrator does. It must leave by itself, and without an error. */
  async terminate(): Promise<void> {
    await stopChild(this.server!, 'SIGTERM', STOP_GRACE_MS);
    await this.succeeded(this.server!);
  }

  async interrupt(): Promise<void> {
    if (this.server) await stopChild(this.server, 'SIGINT');
  }

  private launch([program, ...args]: string[], settings: Settings = {}): ChildProcess {
    const log = openSync(this.logFile, 'a');
    const child = spawn(program === 'node' ? process.execPath : program!, args, {
      ...USER,
      cwd: this.image.workdir,
      env: { ...this.environment, ...settings },
      // A server stops when the channel closes, so that a killed test leaves none behind.
      stdio: ['ignore', log, log, 'ipc'],
    });
    closeSync(log);
    return child;
  }

  private async succeeded(child: ChildProcess): Promise<void> {
    const end = await endOf(child);
    if (child.exitCode !== 0) throw this.failure(end);
  }

  private failure(end: string): Error {
    return new Error(`${this.image.workdir} ended with ${end}:\n${this.log.slice(-2000)}`);
  }
}
