export type Engine = 'postgres' | 'pglite';

/** A database server that runs as a child of this process, and stops if this process dies. */
export interface LocalDatabase {
  url: string;
  port: number;
  /** Resolves when the server ends, asked to or not, with the way it ended. */
  ended: Promise<string>;
  stop(): Promise<void>;
  /** As a crash would. */
  kill(): Promise<void>;
}

export interface ServerOptions {
  password: string;
  /** A free one by default. */
  port?: number;
  /** The server's output is appended there. */
  logFile?: string;
}

export function localUrl(password: string, port: number): string {
  return `postgres://postgres:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`;
}
