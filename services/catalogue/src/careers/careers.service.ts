import type { NewJobApplication } from '@belle-heure/contracts';
import { ApiError, Clock, EventPublisher, searchableText, Silence } from '@belle-heure/service-kit';
import { siteContent } from '@belle-heure/site-content';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { offerOf, toJobApplication } from './application-views';
import { Application } from './application.entity';

@Injectable()
export class CareersService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly silence: Silence,
    private readonly clock: Clock,
  ) {}

  async apply(fields: NewJobApplication): Promise<void> {
    const offer = siteContent.jobOffers.find(({ id }) => id === fields.offerId);
    if (fields.offerId !== null && !offer) {
      const message =
        'Cette offre n’est plus ouverte. Vous pouvez envoyer une candidature spontanée.';
      throw new ApiError(422, 'offer_closed', message);
    }
    const offerTitle = offer?.title ?? null;
    const application = {
      ...fields,
      id: randomUUID(),
      offerTitle,
      searchText: searchableText([fields.name, fields.email, offerOf({ offerTitle })]),
      createdAt: this.clock.now(),
    };
    await this.dataSource.transaction(async (manager) => {
      await manager.insert(Application, application);
      if (this.silence.isOn()) return;
      await this.events.publish(
        manager,
        'catalogue.application.received',
        toJobApplication(application),
      );
    });
  }
}
