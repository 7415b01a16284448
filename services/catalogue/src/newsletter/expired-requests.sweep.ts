import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { NewsletterRequest } from './request.entity';

/** Forgets the addresses that were typed, once their links have expired. */
@Injectable()
export class ExpiredRequestsSweep implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const expiresAt = LessThan(this.clock.now());
    await this.dataSource.manager.delete(NewsletterRequest, { expiresAt });
  }
}
