import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan } from 'typeorm';
import { Factor, FactorChallenge } from './factor.entities';

/** The longest window of the limits on SMS. */
const KEPT_MS = 86_400_000;

/** Deletes old challenges, and the enrolments that were never finished. */
@Injectable()
export class StaleFactorsSweep implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const createdAt = LessThan(new Date(this.clock.now().getTime() - KEPT_MS));
    await this.dataSource.manager.delete(FactorChallenge, { createdAt });
    await this.dataSource.manager.delete(Factor, { createdAt, verifiedAt: IsNull() });
  }
}
