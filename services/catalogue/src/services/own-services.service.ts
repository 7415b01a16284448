import {
  MAX_SERVICES,
  WAITING_MESSAGE,
  waitingFits,
  type catalogueRoutes,
  type EventData,
  type InputOf,
  type OwnService,
  type Page,
  type ResponseOf,
  type ServiceFields,
} from '@belle-heure/contracts';
import {
  ApiError,
  invalidFields,
  OnEvent,
  pageWindow,
  toPage,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, type EntityManager } from 'typeorm';
import { serviceNotFound, toOwnService } from './service-views';
import { FOR_UPDATE, ServiceWriter, type NewService } from './service-writer';
import { Service } from './service.entity';
import { keepSubTypes, requireSubTypes } from './sub-types';

type ListQuery = InputOf<typeof catalogueRoutes.listOwnServices>['query'];

/** A professional's own menu. */
@Injectable()
export class OwnServicesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: ServiceWriter,
  ) {}

  async list({ providerId }: Professional, query: ListQuery): Promise<Page<OwnService>> {
    const [services, total] = await this.dataSource.manager.findAndCount(Service, {
      where: { providerId, deleted: false, ...(query.status && { status: query.status }) },
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(query),
    });
    return toPage(services.map(toOwnService), total, query);
  }

  async get(pro: Professional, id: string): Promise<OwnService> {
    return toOwnService(await findOwn(this.dataSource.manager, pro, id));
  }

  create({ providerId }: Professional, fields: ServiceFields): Promise<OwnService> {
    requireWaitingToFit(fields);
    const service: NewService = {
      ...fields,
      id: randomUUID(),
      providerId,
      subTypes: requireSubTypes(fields.category, fields.subTypes),
    };
    return this.dataSource.transaction(async (manager) => {
      if ((await manager.countBy(Service, { providerId, deleted: false })) >= MAX_SERVICES) {
        const message = `Un établissement peut proposer ${MAX_SERVICES} services au maximum.`;
        throw new ApiError(422, 'too_many_services', message);
      }
      return toOwnService(await this.writer.add(manager, service));
    });
  }

  update(pro: Professional, id: string, changes: Partial<ServiceFields>): Promise<OwnService> {
    return this.dataSource.transaction(async (manager) => {
      const service = await findOwn(manager, pro, id, FOR_UPDATE);
      requireWaitingToFit({ ...service, ...changes });
      const { category = service.category } = changes;
      const subTypes = changes.subTypes
        ? requireSubTypes(category, changes.subTypes)
        : keepSubTypes(category, service.subTypes);
      return toOwnService(await this.writer.change(manager, service, { ...changes, subTypes }));
    });
  }

  delete(pro: Professional, id: string): Promise<ResponseOf<typeof catalogueRoutes.deleteService>> {
    return this.dataSource.transaction(async (manager) => {
      const service = await findOwn(manager, pro, id, FOR_UPDATE);
      return { outcome: await this.writer.remove(manager, service) };
    });
  }

  @OnEvent('booking.booking.changed')
  async noteBooking(
    manager: EntityManager,
    { state }: EventData<'booking.booking.changed'>,
  ): Promise<void> {
    const ids = state?.lines.map(({ serviceId }) => serviceId) ?? [];
    const where = { id: In(ids), booked: false };
    const order = { id: 'ASC' } as const;
    for (const service of await manager.find(Service, { where, order, lock: FOR_UPDATE })) {
      await manager.update(Service, { id: service.id }, { booked: true });
      if (service.deleted) await this.writer.change(manager, service, { deleted: false });
    }
  }
}

function requireWaitingToFit(service: ServiceFields): void {
  if (!waitingFits(service)) throw invalidFields({ 'waiting.minutes': [WAITING_MESSAGE] });
}

async function findOwn(
  manager: EntityManager,
  { providerId }: Professional,
  id: string,
  lock?: typeof FOR_UPDATE,
): Promise<Service> {
  const service = await manager.findOne(Service, {
    where: { id, providerId, deleted: false },
    lock,
  });
  if (!service) throw serviceNotFound();
  return service;
}
