import {
  adminProfessionalRoutes as routes,
  type AdminPage,
  type AdminProfessional,
  type InputOf,
} from '@belle-heure/contracts';
import { adminPage, AuditLog, Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PROFESSIONAL_COLUMNS } from './people-columns';
import { professionalList } from './professional-list';
import { ProfessionalsService } from './professionals.service';

type Action = InputOf<typeof routes.verifyProfessional>;

@Controller()
export class ProfessionalsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly professionals: ProfessionalsService,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint(routes.listProfessionals)
  list(
    @Input() { query }: InputOf<typeof routes.listProfessionals>,
  ): Promise<AdminPage<AdminProfessional>> {
    return adminPage(professionalList(this.dataSource.manager, query), query);
  }

  @Endpoint(routes.exportProfessionals)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportProfessionals>,
  ): Promise<StreamableFile> {
    const list = professionalList(this.dataSource.manager, query);
    return this.audit.export(admin, 'Professionnels', list, PROFESSIONAL_COLUMNS);
  }

  @Endpoint(routes.verifyProfessional)
  verify(@Caller() admin: Actor, @Input() { params, body }: Action): Promise<void> {
    return this.professionals.setVerified(admin, params.id, { ...body, verified: true });
  }

  @Endpoint(routes.unverifyProfessional)
  unverify(@Caller() admin: Actor, @Input() { params, body }: Action): Promise<void> {
    return this.professionals.setVerified(admin, params.id, { ...body, verified: false });
  }
}
