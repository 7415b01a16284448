import { storageProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { Library } from './library/library';
import { ReportsController } from './reports/reports.controller';
import { Reports } from './reports/reports';
import { RemoteStatuses } from './rollouts/remote-statuses';
import { Rollouts } from './rollouts/rollouts';
import { RolloutsController } from './rollouts/rollouts.controller';
import { BuildCopies } from './shells/build-copies';
import { Tokens } from './tokens/tokens';
import { TokensController } from './tokens/tokens.controller';

@Module({
  controllers: [RolloutsController, ReportsController, TokensController],
  providers: [storageProvider, BuildCopies, Library, Rollouts, RemoteStatuses, Reports, Tokens],
})
export class ReleasesModule {}
