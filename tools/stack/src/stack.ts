import type { StripeControls } from '@belle-heure/stand-ins';
import type { StackDatabase } from './database/open-database';
import type { Environment } from './options';
import type { PartName } from './processes/parts';
import type { Supervisor } from './processes/supervisor';

export interface Replica {
  url: string;
  process: Supervisor;
}

/** A running site. */
export interface Stack {
  /** The public address, which is the gateway's. */
  url: string;
  /** Each part's own address, which it keeps across restarts. */
  urls: Record<PartName, string>;
  /** Where each part serves /metrics, if METRICS_PORT is set. */
  metricsPorts?: Record<PartName, number>;
  databaseUrl: string;
  /** Its `server` can be stopped, killed and started, like a part. */
  database: StackDatabase;
  /** Stop, kill or start one part. One that ends in any other way is restarted. */
  processes: Record<PartName, Supervisor>;
  /** The mailbox at `url`, unless SMTP_URL is set, and Stripe's, unless STRIPE_SECRET_KEY is. */
  standIns?: { url: string; process: Supervisor; hasMailbox: boolean; stripe?: StripeControls };
  isDemo: boolean;
  logsFolder: string;
  /** Resolves if a process keeps crashing and is given up on. The others keep running. */
  failed: Promise<Error>;

  now(): Date;
  /** Business time runs on from `at` in every process, from its next request; null is real time. */
  setClock(at: Date | null): void;
  /** Resolves once every event published so far, Stripe's too, has been handled. */
  settle(): Promise<void>;
  /** A further process of a part, at an address of its own to which the gateway sends nothing. */
  startReplica(name: PartName, env?: Environment): Promise<Replica>;
  migrate(names?: PartName[]): Promise<void>;
  createAdmin(email: string, password: string): Promise<void>;
  stop(): Promise<void>;
}
