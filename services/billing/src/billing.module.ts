import { Module } from '@nestjs/common';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { ReferralsModule } from './referrals/referrals.module';

@Module({
  imports: [ReferralsModule],
  providers: [ReplicaHandlers],
})
export class BillingModule {}
