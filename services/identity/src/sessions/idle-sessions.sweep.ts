import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { SESSION_IDLE_SECONDS } from './refresh-token';
import { Session } from './session.entity';

/** Deletes the sign-ins that can no longer be refreshed. */
@Injectable()
export class IdleSessionsSweep implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const limit = new Date(this.clock.now().getTime() - SESSION_IDLE_SECONDS * 1000);
    await this.dataSource.manager.delete(Session, { refreshedAt: LessThan(limit) });
  }
}
