import type { FastifyBaseLogger } from 'fastify';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { CHANNEL, type Notice } from './notices';

const RETRY_MS = 500;
const PROBE_EVERY_MS = 10_000;
const PATIENCE_MS = 10_000;

interface Audience {
  hear(notice: Notice): void;
  /** Notices are being missed, until `listening` is true again. */
  lost(): void;
}

/** Holds the process's LISTEN connection, and opens another whenever it is lost. */
export class NoticeListener {
  listening = false;
  private readonly stopping = new AbortController();
  private running?: Promise<void>;

  constructor(
    private readonly databaseUrl: string,
    private readonly audience: Audience,
    private readonly log: FastifyBaseLogger,
  ) {}

  /** Resolves once the first attempt has succeeded or failed. */
  start(): Promise<void> {
    return new Promise((attempted) => {
      this.running = this.keepListening(attempted);
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async keepListening(attempted: () => void): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.listen(attempted).catch((err: unknown) => {
        if (this.listening && !signal.aborted) this.log.warn({ err }, 'lost the live notices');
      });
      this.listening = false;
      this.audience.lost();
      attempted();
      await delay(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Ends only by rejecting. The probe finds a connection that died without a word. */
  private async listen(onListening: () => void): Promise<never> {
    const client = new pg.Client({
      connectionString: this.databaseUrl,
      application_name: 'messaging-live',
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
    });
    const over = new AbortController();
    const end = (): void => over.abort();
    this.stopping.signal.addEventListener('abort', end);
    client.on('error', (error) => over.abort(error)).on('end', end);
    client.on('notification', ({ payload = '' }) => this.read(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      this.listening = true;
      onListening();
      for (;;) {
        await delay(PROBE_EVERY_MS, undefined, { signal: over.signal });
        await client.query('SELECT');
      }
    } finally {
      this.stopping.signal.removeEventListener('abort', end);
      // Not awaited: on a dead connection it would not return.
      void client.end();
    }
  }

  private read(payload: string): void {
    try {
      this.audience.hear(JSON.parse(payload) as Notice);
    } catch (err) {
      this.log.error({ err }, 'unreadable live notice');
    }
  }
}
