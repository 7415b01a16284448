import type { JobApplication, NewJobApplication, Page, Paging } from '@belle-heure/contracts';
import { ApiError, Clock, EventPublisher, pageWindow, toPage } from '@belle-heure/service-kit';
import { siteContent } from '@belle-heure/site-content';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Application } from './application.entity';

const show = (row: Application): JobApplication => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
});

@Injectable()
export class CareersService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async apply(fields: NewJobApplication): Promise<void> {
    const offer = siteContent.jobOffers.find(({ id }) => id === fields.offerId);
    if (fields.offerId !== null && !offer) {
      const message =
        'Cette offre n’est plus ouverte. Vous pouvez envoyer une candidature spontanée.';
      throw new ApiError(422, 'offer_closed', message);
    }
    const application = {
      ...fields,
      id: randomUUID(),
      offerTitle: offer?.title ?? null,
      createdAt: this.clock.now(),
    };
    await this.dataSource.transaction(async (manager) => {
      await manager.insert(Application, application);
      await this.events.publish(manager, 'catalogue.application.received', show(application));
    });
  }

  async list(paging: Paging): Promise<Page<JobApplication>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(Application, {
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    return toPage(rows.map(show), total, paging);
  }

  async delete(id: string): Promise<void> {
    await this.dataSource.manager.delete(Application, { id });
  }
}
