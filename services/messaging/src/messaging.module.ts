import { Module } from '@nestjs/common';
import { NotificationsModule } from './notifications/notifications.module';
import { ReplicaHandlers } from './replicas/replica-handlers';

@Module({
  imports: [NotificationsModule],
  controllers: [],
  providers: [ReplicaHandlers],
})
export class MessagingModule {}
