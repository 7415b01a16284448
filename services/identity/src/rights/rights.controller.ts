import {
  accountDeletionRoutes,
  deletionImpactRoutes,
  deletionRoutes,
  identityExportRoutes,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DeletionService, type DeletionImpact } from './deletion.service';
import { exportAccount, type IdentityExport } from './export-account';

@Controller()
export class RightsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly deletion: DeletionService,
  ) {}

  @Endpoint(identityExportRoutes.exportIdentityData)
  export(@Caller() { accountId }: Actor): Promise<IdentityExport> {
    return exportAccount(this.dataSource, accountId);
  }

  @Endpoint(deletionRoutes.deleteAccount)
  delete(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof deletionRoutes.deleteAccount>,
  ): Promise<void> {
    return this.deletion.delete(actor, body.currentPassword);
  }

  @Endpoint(deletionImpactRoutes.identity)
  impact(
    @Input() { params }: InputOf<typeof deletionImpactRoutes.identity>,
  ): Promise<DeletionImpact> {
    return this.deletion.impact(params.id);
  }

  @Endpoint(accountDeletionRoutes.deleteAccountAsAdmin)
  deleteAsAdmin(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof accountDeletionRoutes.deleteAccountAsAdmin>,
  ): Promise<void> {
    return this.deletion.deleteAsAdmin(admin, params.id, body.reason);
  }
}
