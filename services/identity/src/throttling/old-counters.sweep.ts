import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

@Injectable()
export class OldCountersSweep implements Sweep {
  readonly everyMs = 600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** It skips the rows in use: waiting for one while holding another could deadlock an attempt. */
  async run(): Promise<void> {
    await this.dataSource.query(
      `DELETE FROM identity.throttle_counter WHERE key IN (
         SELECT key FROM identity.throttle_counter WHERE resets_at <= $1 FOR UPDATE SKIP LOCKED)`,
      [this.clock.now()],
    );
  }
}
