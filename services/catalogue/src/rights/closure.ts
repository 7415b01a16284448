import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type EntityManager } from 'typeorm';
import { announceEstablishment } from '../establishments/announce-establishment';
import { Establishment } from '../establishments/establishment.entity';
import { Visibility } from '../establishments/visibility';
import { Favourite } from '../favourites/favourite.entity';
import { StoredPhoto } from '../photos/stored-photo.entity';
import { Placement } from '../placements/placement.entity';
import { StoredReview } from '../reviews/review.entity';
import { Service } from '../services/service.entity';

/** Its name and town stay, for clients' bookings and invoices; its slug, so that no other takes it. */
const EMPTIED = {
  listed: false,
  types: [],
  logo: null,
  ratingSum: 0,
  ratingCount: 0,
  bio: null,
  siret: null,
  verifiedSiret: null,
  experienceLevel: null,
  workSchedule: null,
  workLocation: null,
  workplaceType: null,
  street: '',
  latitude: null,
  longitude: null,
  geocodeAt: null,
  phone: '',
  email: '',
  website: null,
  facebook: null,
  instagram: null,
} satisfies Partial<Establishment>;

const lock = { mode: 'for_no_key_update' } as const;

/** Takes the establishment of a deleted owner off the site. Safe to repeat. */
@Injectable()
export class Closure {
  constructor(
    private readonly events: EventPublisher,
    private readonly visibility: Visibility,
    private readonly clock: Clock,
  ) {}

  async close(manager: EntityManager, providerId: string): Promise<void> {
    // For its lock alone: a sign-up or a subscription that is being handled ends first.
    await this.visibility.mayBeListed(manager, providerId);
    // With no visit left to review, no review can follow those erased here.
    await manager.query(
      `UPDATE catalogue.booking_replica SET state = NULL WHERE state ->> 'providerId' = $1`,
      [providerId],
    );
    await manager.delete(StoredReview, { providerId });
    await manager.delete(Placement, { providerId });
    await this.eraseServices(manager, providerId);
    const discarded = { inGallery: false, discardAt: this.clock.now() };
    await manager.update(StoredPhoto, { providerId, discardAt: IsNull() }, discarded);

    const establishment = await manager.findOne(Establishment, { where: { id: providerId }, lock });
    if (!establishment) return;
    const changes = { ...EMPTIED, version: establishment.version + 1 };
    await manager.update(Establishment, { id: providerId }, changes);
    await announceEstablishment(manager, this.events, Object.assign(establishment, changes), true);
  }

  /** A booking has its own copy of each title and price. */
  private async eraseServices(manager: EntityManager, providerId: string): Promise<void> {
    const services = await manager.find(Service, {
      where: { providerId },
      order: { id: 'ASC' },
      lock,
    });
    const ids = In(services.map(({ id }) => id));
    await manager.delete(Favourite, { serviceId: ids });
    await manager.delete(Service, { id: ids });
    for (const { id, version } of services) {
      const tombstone = { id, version: version + 1, state: null };
      await this.events.publish(manager, 'catalogue.service.changed', tombstone);
    }
  }
}
