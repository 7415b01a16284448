import { ApiError, Clock, LOGGER, type Logger, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MINUTE_MS } from '../availability/ranges';
import { CalendarKeeper } from './calendar-keeper';

interface Claimed {
  id: string;
  providerId: string;
  host: string | null;
}

/** In one process. One host has a share of them, and one establishment a single one. */
const AT_ONCE = { process: 9, host: 3 };
/** If its process dies, a calendar comes due again after this long. */
const LEASE_MS = 5 * MINUTE_MS;

/** Refreshes the calendars that have come due. A round starts downloads, and waits for none. */
@Injectable()
export class CalendarsSweep implements Sweep, OnModuleDestroy {
  readonly everyMs = 2000;
  private readonly inHand = new Map<Claimed, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly dataSource: DataSource,
    private readonly keeper: CalendarKeeper,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async run(): Promise<void> {
    const { signal } = this.stopping;
    while (this.inHand.size < AT_ONCE.process) {
      const claimed = await this.claim();
      if (!claimed || signal.aborted) return;
      const refreshing = this.keeper
        .refresh(claimed.id, signal)
        .catch((err: unknown) => {
          // It was removed or changed meanwhile.
          if (err instanceof ApiError) return;
          this.logger.error({ err, calendarId: claimed.id }, 'calendar refresh failed');
        })
        .finally(() => this.inHand.delete(claimed));
      this.inHand.set(claimed, refreshing);
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.inHand.values());
  }

  /** Putting its due time off is what keeps other replicas from it. */
  private async claim(): Promise<Claimed | undefined> {
    const busy = [...this.inHand.keys()];
    const hosts = busy.flatMap(({ host }) => host ?? []);
    const fullHosts = hosts.filter(
      (host) => hosts.filter((other) => other === host).length >= AT_ONCE.host,
    );
    const now = this.clock.now();
    const [claimed] = await this.dataSource.query<Claimed[]>(
      `WITH claimed AS (
         UPDATE booking.outside_calendar SET due_at = $2 WHERE id = (
           SELECT id FROM booking.outside_calendar
           WHERE due_at <= $1 AND provider_id <> ALL ($3) AND coalesce(host, '') <> ALL ($4)
           ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
         RETURNING id, provider_id AS "providerId", host)
       SELECT * FROM claimed`,
      [
        now,
        new Date(now.getTime() + LEASE_MS),
        busy.map(({ providerId }) => providerId),
        fullHosts,
      ],
    );
    return claimed;
  }
}
