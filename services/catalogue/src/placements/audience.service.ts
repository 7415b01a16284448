import type { Audience, audienceRoutes, InputOf } from '@belle-heure/contracts';
import { Clock, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Placement } from './placement.entity';

type Counts = InputOf<typeof audienceRoutes.countAudience>['body'];

/** Two totals for each placement. Nothing is kept about who saw it. */
@Injectable()
export class AudienceService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async count({ viewed, clicked }: Counts): Promise<void> {
    // Locked in order, or two visitors of the same page could deadlock.
    await this.dataSource.query(
      `UPDATE catalogue.placement
       SET views = views + (id = ANY ($1::uuid[]))::int, clicks = clicks + (id = ANY ($2::uuid[]))::int
       WHERE id IN (
         SELECT id FROM catalogue.placement
         WHERE id = ANY ($1::uuid[] || $2::uuid[]) AND starts_at <= $3 AND $3 < ends_at
         ORDER BY id FOR NO KEY UPDATE
       )`,
      [viewed, clicked, this.clock.now()],
    );
  }

  async listOwn({ providerId }: Professional): Promise<Audience[]> {
    const placements = await this.dataSource.manager.find(Placement, {
      where: { providerId },
      order: { startsAt: 'DESC' },
    });
    return placements.map(({ id, views, clicks }) => ({ id, views, clicks }));
  }
}
