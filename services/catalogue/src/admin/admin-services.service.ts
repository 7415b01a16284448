import type {
  AdminAction,
  AdminPage,
  AdminService,
  AdminServiceFilters,
  Paging,
} from '@belle-heure/contracts';
import { adminPage, AuditLog, type Actor } from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Establishment } from '../establishments/establishment.entity';
import { serviceNotFound } from '../services/service-views';
import { FOR_UPDATE, ServiceWriter } from '../services/service-writer';
import { Service } from '../services/service.entity';
import { SERVICE_COLUMNS, serviceList } from './service-list';

interface Request {
  admin: Actor;
  id: string;
  reason?: string | null;
}

/** An action that is repeated changes nothing, and is logged once. */
@Injectable()
export class AdminServicesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: ServiceWriter,
    private readonly audit: AuditLog,
  ) {}

  count(): Promise<number> {
    return this.dataSource.createQueryBuilder(Service, 's').where('NOT s.deleted').getCount();
  }

  async list(query: AdminServiceFilters & Paging): Promise<AdminPage<AdminService>> {
    return adminPage(await serviceList(this.dataSource, query), query);
  }

  async export(admin: Actor, filters: AdminServiceFilters): Promise<StreamableFile> {
    const list = await serviceList(this.dataSource, filters);
    return this.audit.export(admin, 'Services', list, SERVICE_COLUMNS);
  }

  publish(request: Request): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const service = await lockService(manager, request.id);
      if (service.status === 'published') return;
      await this.record(manager, request, 'service.published', service);
      await this.writer.change(manager, service, { status: 'published' });
    });
  }

  delete(request: Request): Promise<'deleted' | 'archived'> {
    return this.dataSource.transaction(async (manager) => {
      const service = await lockService(manager, request.id);
      if (service.booked && service.status === 'archived') return 'archived';
      const outcome = await this.writer.remove(manager, service);
      await this.record(manager, request, `service.${outcome}`, service);
      return outcome;
    });
  }

  private async record(
    manager: EntityManager,
    { admin, id, reason }: Request,
    action: AdminAction,
    { title, providerId }: Service,
  ): Promise<void> {
    const establishment = await manager.findOneBy(Establishment, { id: providerId });
    const subject = establishment ? `${title} (${establishment.name})` : title;
    await this.audit.record(manager, admin, { action, targetId: id, subject, reason });
  }
}

async function lockService(manager: EntityManager, id: string): Promise<Service> {
  const service = await manager.findOne(Service, {
    where: { id, deleted: false },
    lock: FOR_UPDATE,
  });
  if (!service) throw serviceNotFound();
  return service;
}
