import { Clock, EventPublisher, LOGGER, type Logger, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { setTimeout as delay } from 'node:timers/promises';
import { DataSource } from 'typeorm';
import { withAgendaLock } from '../agenda/agenda-lock';
import { AgendaWriter } from '../bookings/agenda-writer';
import { BookingAnnouncer } from '../bookings/booking-announcer';
import { Run } from './import-run.entity';
import { Batch } from './import.entities';
import { storeNextBatch } from './storing/store-batch';
import { undoNextBatch } from './undoing/undo-run';

/** A process that is stopping waits for the round in hand. */
const ROUND_MS = 3000;
const PAUSE_MS = 5;
const IDLE_MS = 300;
const MAX_FAILURES = 6;

type Due = Pick<Run, 'id' | 'providerId' | 'failures'>;

/** Runs and undoes imports one batch at a time, with establishments taking turns. */
@Injectable()
export class ImportsSweep implements Sweep {
  private busy = false;

  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly announcer: BookingAnnouncer,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  get everyMs(): number {
    return this.busy ? PAUSE_MS : IDLE_MS;
  }

  async run(): Promise<void> {
    this.busy = false;
    const deadline = performance.now() + ROUND_MS;
    for (let due = await this.findDue(); due.length > 0; due = await this.findDue()) {
      for (const run of due) {
        await this.advance(run).catch((error: unknown) => this.setBack(run, error));
        if (performance.now() > deadline) {
          this.busy = true;
          return;
        }
        // Whoever waits for the agenda takes its lock now.
        await delay(PAUSE_MS);
      }
    }
  }

  private findDue(): Promise<Due[]> {
    return this.dataSource.query(
      `SELECT id, provider_id AS "providerId", failures FROM (
         SELECT DISTINCT ON (provider_id) id, provider_id, failures, retry_at
         FROM booking.import_run WHERE queued_at IS NOT NULL ORDER BY provider_id, queued_at, id
       ) next WHERE retry_at IS NULL OR retry_at <= $1 ORDER BY random()`,
      [this.clock.now()],
    );
  }

  /** A batch and the progress commit together, so any replica can take the next, at any time. */
  private advance({ id, providerId }: Due): Promise<void> {
    return this.writer.write(providerId, async (agenda) => {
      const { manager } = agenda;
      const run = await manager.findOneBy(Run, { id });
      if (!run?.queuedAt) return;
      const step = { agenda, run, events: this.events, announcer: this.announcer };
      const undoing = run.status === 'undoing';
      const more = await (undoing ? undoNextBatch(step) : storeNextBatch(step));
      const ended = { status: undoing ? 'undone' : 'done', queuedAt: null } as const;
      const { counts, settings, undo } = run;
      const progress = { counts, settings, undo, failures: 0, retryAt: null };
      await manager.update(Run, { id }, { ...progress, ...(!more && ended) });
      if (!more) await this.events.publish(manager, 'booking.agenda.changed', { id: providerId });
    });
  }

  private async setBack({ id, providerId, failures }: Due, err: unknown): Promise<void> {
    this.logger.error({ err, importId: id }, 'import failed');
    await withAgendaLock(this.dataSource, providerId, async (manager) => {
      const run = await manager.findOneBy(Run, { id, failures });
      if (!run?.queuedAt) return;
      if (failures + 1 < MAX_FAILURES) {
        const retryAt = new Date(this.clock.now().getTime() + 1000 * 2 ** failures);
        await manager.update(Run, { id }, { failures: failures + 1, retryAt });
        return;
      }
      await manager.delete(Batch, { importId: id });
      await manager.update(Run, { id }, { status: 'failed', queuedAt: null });
    });
  }
}
