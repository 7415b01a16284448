import { Module } from '@nestjs/common';
import { ConversationsModule } from './conversations/conversations.module';
import { NotificationsModule } from './notifications/notifications.module';
import { ReplicaHandlers } from './replicas/replica-handlers';

@Module({
  imports: [ConversationsModule, NotificationsModule],
  controllers: [],
  providers: [ReplicaHandlers],
})
export class MessagingModule {}
