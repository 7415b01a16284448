import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AgendaWriter } from '../bookings/agenda-writer';

const DAYS_KEPT = 7;

/** Serves the lines that have come due, and forgets the requests whose day is well past. */
@Injectable()
export class WaitingListSweep implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const now = this.clock.now();
    const due = await this.dataSource.query<{ id: string }[]>(
      'SELECT id FROM booking.waiting_line WHERE due_at <= $1 ORDER BY random() LIMIT 200',
      [now],
    );
    // Writing to an agenda is what serves its line.
    for (const { id } of due) await this.writer.write(id, () => Promise.resolve());
    await this.dataSource.query(
      `DELETE FROM booking.waiting_request
       WHERE ending IS NOT NULL AND day < $1::timestamptz::date - $2::integer`,
      [now, DAYS_KEPT],
    );
  }
}
