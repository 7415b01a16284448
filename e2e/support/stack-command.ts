import { testEngine } from '@belle-heure/local-database';
import { NOTHING_OUTSIDE, WORKSPACE } from '@belle-heure/stack';
import { test as base } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Environment = Record<string, string | undefined>;

/** A command as a user would type it at the root of the checkout. */
export class RunningCommand {
  readonly child: ChildProcess;
  /** Resolves to the exit code, once every process that shares its output is gone. */
  readonly ended: Promise<number | null>;
  output = '';
  errors = '';

  constructor(command: string, env: Environment) {
    const [program, ...args] = command.split(' ');
    this.child = spawn(program!, args, { cwd: WORKSPACE, env, detached: true });
    this.child.stdout!.on('data', (chunk) => (this.output += chunk));
    this.child.stderr!.on('data', (chunk) => (this.errors += chunk));
    this.ended = once(this.child, 'close').then(([code]) => code);
  }

  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.output);
      if (match) return match;
      const event = await Promise.race([once(this.child.stdout!, 'data'), this.ended]);
      if (!Array.isArray(event)) throw new Error(`It ended first:\n${this.output}${this.errors}`);
    }
  }

  /** Resolves to the site's address. */
  async ready(): Promise<string> {
    return (await this.printed(/ready at (\S+)\n[^]*Ctrl-C/))[1]!;
  }

  /** Signals its whole process group, as a terminal does. */
  signalGroup(signal: NodeJS.Signals): Promise<number | null> {
    process.kill(-this.child.pid!, signal);
    return this.ended;
  }
}

interface Fixtures {
  dataDir: string;
  /** Runs a command on the test's own data folder and a free port. */
  run(command: string, env?: Environment): RunningCommand;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async dataDir({}, use) {
    const parent = mkdtempSync(join(tmpdir(), 'belle-heure-launcher-'));
    await use(join(parent, 'data é'));
    rmSync(parent, { recursive: true, force: true });
  },
  async run({ dataDir }, use) {
    const commands: RunningCommand[] = [];
    const own = {
      ...NOTHING_OUTSIDE,
      DATA_DIR: dataDir,
      PORT: '0',
      MAILBOX_PORT: '0',
      DATABASE_ENGINE: testEngine(),
    };
    const quiet = { npm_config_loglevel: 'silent', DATABASE_URL: undefined, NO_COLOR: undefined };
    await use((command, env) => {
      commands.push(new RunningCommand(command, { ...process.env, ...quiet, ...own, ...env }));
      return commands.at(-1)!;
    });
    for (const { child } of commands) child.kill();
    await Promise.all(commands.map(({ ended }) => ended));
  },
});
