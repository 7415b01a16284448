import { endOf, findClientProgram } from '@belle-heure/local-database';
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';

export interface ClientProgram {
  version: number;
  run(args: string[], databaseUrl: string): Promise<void>;
}

/** The password goes by the environment, since other users of a machine can see arguments. */
function connectionOf(databaseUrl: string): { args: string[]; env: Record<string, string> } {
  const url = new URL(databaseUrl);
  const password = url.searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  if (url.searchParams.has('password')) url.searchParams.delete('password');
  return {
    args: ['--no-password', `--dbname=${url.href}`],
    env: password ? { PGPASSWORD: password } : {},
  };
}

export function requireProgram(
  name: 'pg_dump' | 'pg_restore',
  oldestVersion: number,
  signal?: AbortSignal,
): ClientProgram {
  const program = findClientProgram(name, oldestVersion);
  if (!program) {
    throw new Error(
      `${name} ${oldestVersion} or later was not found: install PostgreSQL's client, or set POSTGRES_BIN.`,
    );
  }
  return {
    version: program.version,
    async run(args, databaseUrl) {
      const connection = connectionOf(databaseUrl);
      const child = spawn(program.path, [...connection.args, ...args], {
        env: { ...process.env, ...connection.env },
        stdio: ['ignore', 'ignore', 'pipe'],
        signal,
      });
      const [end, errors] = await Promise.all([endOf(child), text(child.stderr)]);
      // The lines that follow may quote a row.
      if (child.exitCode !== 0) throw new Error(errors.split('\n')[0] || `${name}: ${end}`);
    },
  };
}
