import { Module } from '@nestjs/common';
import { ReplicaHandlers } from './replicas/replica-handlers';

@Module({
  imports: [],
  providers: [ReplicaHandlers],
})
export class BillingModule {}
