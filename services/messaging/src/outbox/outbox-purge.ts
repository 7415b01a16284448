import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

/** Forgets what expired a month ago. A repeat of it would be dropped for its age alone. */
@Injectable()
export class OutboxPurge implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    await this.dataSource.query(
      `DELETE FROM messaging.notification WHERE expires_at < $1::timestamptz - interval '30 days'`,
      [this.clock.now()],
    );
  }
}
