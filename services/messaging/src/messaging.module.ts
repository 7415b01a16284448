import { Module } from '@nestjs/common';
import { ReplicaHandlers } from './replicas/replica-handlers';

@Module({
  controllers: [],
  providers: [ReplicaHandlers],
})
export class MessagingModule {}
