import {
  paidDepositRoutes as routes,
  type AdminDeposit,
  type AdminPage,
  type InputOf,
  type Page,
  type PaidDeposit,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { AdminDeposits } from './admin-deposits';
import { PaidDeposits } from './paid-deposits';

@Controller()
export class PaidDepositsController {
  constructor(
    private readonly deposits: PaidDeposits,
    private readonly admin: AdminDeposits,
  ) {}

  @Endpoint(routes.listOwnDeposits)
  listOwn(
    @Caller() { accountId }: Actor,
    @Input() { query }: InputOf<typeof routes.listOwnDeposits>,
  ): Promise<Page<PaidDeposit>> {
    return this.deposits.list({ accountId }, query);
  }

  @Endpoint(routes.listReceivedDeposits)
  listReceived(
    @Caller() { providerId }: Professional,
    @Input() { query }: InputOf<typeof routes.listReceivedDeposits>,
  ): Promise<Page<PaidDeposit>> {
    return this.deposits.list({ providerId }, query);
  }

  @Endpoint(routes.listAdminDeposits)
  listAll(
    @Input() { query }: InputOf<typeof routes.listAdminDeposits>,
  ): Promise<AdminPage<AdminDeposit>> {
    return this.admin.list(query);
  }

  @Endpoint(routes.exportAdminDeposits)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportAdminDeposits>,
  ): Promise<StreamableFile> {
    return this.admin.export(admin, query);
  }
}
