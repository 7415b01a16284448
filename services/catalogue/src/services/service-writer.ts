import { Clock, EventPublisher, searchableText } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { reindex } from '../search/search-index';
import { toServiceEvent } from './service-views';
import { Service } from './service.entity';

export const FOR_UPDATE = { mode: 'for_no_key_update' } as const;

const UNTOUCHED = {
  image: null,
  ratingSum: 0,
  ratingCount: 0,
  booked: false,
  deleted: false,
  version: 1,
};

export type NewService = Omit<
  Service,
  keyof typeof UNTOUCHED | 'searchText' | 'createdAt' | 'updatedAt'
> &
  Partial<Pick<Service, 'deleted'>>;

/** Writes a service, tells the other services, and search. Lock an existing one first. */
@Injectable()
export class ServiceWriter {
  constructor(
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async add(manager: EntityManager, fields: NewService): Promise<Service> {
    const now = this.clock.now();
    const searchText = searchableText([fields.title]);
    const service = { ...UNTOUCHED, ...fields, searchText, createdAt: now, updatedAt: now };
    await manager.insert(Service, service);
    return this.announce(manager, service);
  }

  async change(
    manager: EntityManager,
    service: Service,
    changes: Partial<Service>,
  ): Promise<Service> {
    const columns = {
      ...changes,
      searchText: searchableText([changes.title ?? service.title]),
      version: service.version + 1,
      updatedAt: this.clock.now(),
    };
    await manager.update(Service, { id: service.id }, columns);
    return this.announce(manager, Object.assign(service, columns));
  }

  /** One that has been booked is archived instead. */
  async remove(manager: EntityManager, service: Service): Promise<'deleted' | 'archived'> {
    await this.change(manager, service, { status: 'archived', deleted: !service.booked });
    return service.booked ? 'archived' : 'deleted';
  }

  private async announce(manager: EntityManager, service: Service): Promise<Service> {
    await this.events.publish(manager, 'catalogue.service.changed', toServiceEvent(service));
    await reindex(manager, service.providerId, service.id);
    return service;
  }
}
