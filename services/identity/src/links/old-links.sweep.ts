import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { MailedLink } from './mailed-link.entity';

/** For so long, a late reader is told that the link expired rather than that it is wrong. */
const KEPT_AFTER_EXPIRY_MS = 30 * 86_400_000;

@Injectable()
export class OldLinksSweep implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    const limit = new Date(this.clock.now().getTime() - KEPT_AFTER_EXPIRY_MS);
    await this.dataSource.manager.delete(MailedLink, { expiresAt: LessThan(limit) });
  }
}
