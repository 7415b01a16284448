import type { Engine } from '@belle-heure/local-database';

export type Environment = Record<string, string | undefined>;

/** Tells the user of a step that begins, or of something that happened, in one line. */
export type Report = (line: string) => void;

export interface DatabaseChoice {
  /** A PostgreSQL server run by someone else. Without one, the data folder holds the database. */
  url?: string;
  /** By default, what the folder already uses, else PostgreSQL if it can run, else PGlite. */
  engine?: Engine;
  /** False speeds up a private cluster whose data is thrown away. */
  durable?: boolean;
}

export interface StackOptions {
  dataDir: string;
  /** The public port; a free one by default. */
  port?: number;
  /** The mailbox page's port; a free one by default. */
  mailboxPort?: number;
  database?: DatabaseChoice;
  /** True loads the demo into a database without accounts; 'reset' first empties a demo's. */
  demo?: boolean | 'reset';
  /** A demo that is loaded has one city only. */
  smallDemo?: boolean;
  /** The business time that the stack starts at, and runs on from; the real time by default. */
  clock?: Date;
  /** Settings for every process, over those of this one. */
  env?: Environment;
  /** Builds what is stale, once the folder and the port are secured. */
  build?: boolean;
  report?: Report;
  /** Abandons a start that is under way, stopping whatever it had started. */
  signal?: AbortSignal;
}
