import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { AgendaWriter } from './agenda-writer';

/** Cancels the requests that went unanswered. Their slots are free from the moment they lapse. */
@Injectable()
export class ExpirySweep implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const due = await this.dataSource.query<{ id: string }[]>(
      `SELECT provider_id AS id FROM booking.booking WHERE expires_at <= $1
       GROUP BY provider_id ORDER BY random() LIMIT 200`,
      [this.clock.now()],
    );
    // Opening an agenda for writing is what expires its requests.
    for (const { id } of due) await this.writer.write(id, () => Promise.resolve());
  }
}
