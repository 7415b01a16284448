import type { DatabaseChoice } from '@belle-heure/stack';

type Environment = Record<string, string | undefined>;

export const DATABASE_HELP = `  DATA_DIR         where data, secrets and logs are kept (default: .data)
  DATABASE_URL     a PostgreSQL database to use instead of one in DATA_DIR
  DATABASE_ENGINE  postgres or pglite, for a new DATA_DIR (default: postgres if installed)
  POSTGRES_BIN     the only folder in which to look for PostgreSQL's programs`;

export function readStorage(env: Environment): { dataDir: string; database: DatabaseChoice } {
  const engine = env.DATABASE_ENGINE || undefined;
  if (engine !== undefined && engine !== 'postgres' && engine !== 'pglite') {
    throw new Error(`DATABASE_ENGINE must be postgres or pglite, not "${engine}".`);
  }
  return {
    dataDir: env.DATA_DIR || '.data',
    database: { url: env.DATABASE_URL || undefined, engine },
  };
}

export function readPort(env: Environment, name: string, byDefault: number): number {
  const port = env[name]?.trim() || String(byDefault);
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new Error(`${name} must be a number from 0 to 65535, not "${port}".`);
}
