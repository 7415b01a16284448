import {
  ADMIN_TIME_ZONE,
  type AdminPage,
  type ApplicationsQuery,
  type JobApplication,
  type Paging,
} from '@belle-heure/contracts';
import {
  adminPage,
  ApiError,
  AuditLog,
  csvInstant,
  whereFound,
  type Actor,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { offerOf, toJobApplication } from './application-views';
import { Application } from './application.entity';

const COLUMNS: CsvColumns<JobApplication> = {
  Date: ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
  Nom: ({ name }) => name,
  Email: ({ email }) => email,
  Poste: offerOf,
  Lien: ({ link }) => link,
  Message: ({ message }) => message,
};

/** Job applications as admins read them. */
@Injectable()
export class ApplicationsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
  ) {}

  list(query: ApplicationsQuery & Paging): Promise<AdminPage<JobApplication>> {
    return adminPage(this.found(query), query);
  }

  export(admin: Actor, query: ApplicationsQuery): Promise<StreamableFile> {
    return this.audit.export(admin, 'Candidatures', this.found(query), COLUMNS);
  }

  delete(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const application = await manager.findOne(Application, { where: { id }, lock });
      if (!application) {
        throw new ApiError(404, 'application_not_found', 'Cette candidature n’existe pas.');
      }
      await manager.delete(Application, id);
      const about = { targetId: id, subject: offerOf(application), reason };
      await this.audit.record(manager, admin, { action: 'application.deleted', ...about });
    });
  }

  private found({ search, direction }: ApplicationsQuery): AdminList<JobApplication> {
    const { manager } = this.dataSource;
    const all = manager.createQueryBuilder(Application, 'application');
    return {
      rows: whereFound(all, 'search_text', search),
      orderBy: 'created_at',
      direction,
      describe: async (ids) =>
        (await manager.findBy(Application, { id: In(ids) })).map(toJobApplication),
    };
  }
}
