import {
  adminAccountRoutes as routes,
  type AdminAccount,
  type AdminPage,
  type InputOf,
} from '@belle-heure/contracts';
import { adminPage, AuditLog, Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { accountList } from './account-list';
import { CLIENT_COLUMNS, STAFF_COLUMNS } from './people-columns';
import { SuspensionService } from './suspension.service';

type Listing = InputOf<typeof routes.listClientAccounts>;
type Export = InputOf<typeof routes.exportClientAccounts>;

@Controller()
export class AccountsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly suspension: SuspensionService,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint(routes.listClientAccounts)
  clients(@Input() { query }: Listing): Promise<AdminPage<AdminAccount>> {
    return adminPage(accountList(this.dataSource.manager, 'clients', query), query);
  }

  @Endpoint(routes.exportClientAccounts)
  exportClients(@Caller() admin: Actor, @Input() { query }: Export): Promise<StreamableFile> {
    const list = accountList(this.dataSource.manager, 'clients', query);
    return this.audit.export(admin, 'Clients', list, CLIENT_COLUMNS);
  }

  @Endpoint(routes.listStaffAccounts)
  staff(@Input() { query }: Listing): Promise<AdminPage<AdminAccount>> {
    return adminPage(accountList(this.dataSource.manager, 'staff', query), query);
  }

  @Endpoint(routes.exportStaffAccounts)
  exportStaff(@Caller() admin: Actor, @Input() { query }: Export): Promise<StreamableFile> {
    const list = accountList(this.dataSource.manager, 'staff', query);
    return this.audit.export(admin, 'Équipes', list, STAFF_COLUMNS);
  }

  @Endpoint(routes.listAdminAccounts)
  admins(@Input() { query }: Listing): Promise<AdminPage<AdminAccount>> {
    return adminPage(accountList(this.dataSource.manager, 'admins', query), query);
  }

  @Endpoint(routes.suspendAccount)
  suspend(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.suspendAccount>,
  ): Promise<void> {
    return this.suspension.suspend(admin, params.id, body.reason);
  }

  @Endpoint(routes.restoreAccount)
  restore(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.restoreAccount>,
  ): Promise<void> {
    return this.suspension.restore(admin, params.id, body.reason);
  }
}
