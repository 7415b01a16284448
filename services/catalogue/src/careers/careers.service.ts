import type { JobApplication, NewJobApplication, Page, Paging } from '@belle-heure/contracts';
import { ApiError, Clock, pageWindow, toPage } from '@belle-heure/service-kit';
import { siteContent } from '@belle-heure/site-content';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Application } from './application.entity';

@Injectable()
export class CareersService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async apply(fields: NewJobApplication): Promise<void> {
    const offer = siteContent.jobOffers.find(({ id }) => id === fields.offerId);
    if (fields.offerId !== null && !offer) {
      const message =
        'Cette offre n’est plus ouverte. Vous pouvez envoyer une candidature spontanée.';
      throw new ApiError(422, 'offer_closed', message);
    }
    await this.dataSource.manager.insert(Application, {
      ...fields,
      id: randomUUID(),
      offerTitle: offer?.title ?? null,
      createdAt: this.clock.now(),
    });
  }

  async list(paging: Paging): Promise<Page<JobApplication>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(Application, {
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    const items = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    return toPage(items, total, paging);
  }

  async delete(id: string): Promise<void> {
    await this.dataSource.manager.delete(Application, { id });
  }
}
