import { NOTHING_OUTSIDE } from '@belle-heure/stack';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { report } from '../report';

type Environment = Record<string, string | undefined>;

export interface Running {
  /** Resolves to the first match in its output, and rejects if it ends without one. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** Resolves to its output, and rejects if it failed. */
  finished(): Promise<string>;
  /** Ctrl-C. Resolves once it has ended. */
  interrupt(): Promise<void>;
}

/** The user's own, less what `npm run` added and whatever would lead outside the folder. */
function plainEnvironment(): Environment {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return {
    ...process.env,
    ...NOTHING_OUTSIDE,
    PATH: folders.filter((folder) => !folder.includes('node_modules')).join(delimiter),
    // The npm registry may need them.
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    NODE_PATH: undefined,
    TSX_TSCONFIG_PATH: undefined,
    DATA_DIR: undefined,
    FILES_DIR: undefined,
    DATABASE_URL: undefined,
    PUBLIC_URL: undefined,
    METRICS_PORT: undefined,
    PORT: '0',
    MAILBOX_PORT: '0',
    // Were the command missing, npx would fetch a package of that name.
    npm_config_yes: 'false',
  };
}

/** Runs commands as someone would type them in one folder. */
export class Terminal {
  constructor(
    readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  run(command: string[], env?: Environment): Promise<string> {
    return this.start(command, env).finished();
  }

  start([program = '', ...args]: string[], env: Environment = {}): Running {
    this.signal.throwIfAborted();
    const line = [program, ...args].join(' ');
    report(line);
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...plainEnvironment(), ...env },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    let errors = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
    const failure = (): Error => new Error(`Failed: ${line}\n${output}${errors}`);
    const pressCtrlC = (): void => {
      if (child.pid && child.exitCode === null && !child.signalCode) {
        process.kill(-child.pid, 'SIGINT');
      }
    };
    this.signal.addEventListener('abort', pressCtrlC);
    const ended = once(child, 'close').then(() => {
      this.signal.removeEventListener('abort', pressCtrlC);
    });
    return {
      async printed(pattern) {
        for (;;) {
          const match = pattern.exec(output);
          if (match) return match;
          if (!(await Promise.race([once(child.stdout, 'data'), ended]))) throw failure();
        }
      },
      async finished() {
        await ended;
        if (child.exitCode !== 0) throw failure();
        return output.trim();
      },
      interrupt() {
        pressCtrlC();
        return ended;
      },
    };
  }
}
