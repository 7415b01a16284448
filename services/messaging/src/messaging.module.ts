import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { ConversationsModule } from './conversations/conversations.module';
import { NotificationsModule } from './notifications/notifications.module';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { ExportController } from './rights/export.controller';
import { MessagingEraser } from './rights/messaging-eraser';
import { DeletionImpactController } from './rights/deletion-impact.controller';

@Module({
  imports: [ConversationsModule, NotificationsModule],
  controllers: [ExportController, DeletionImpactController],
  providers: [
    ReplicaHandlers,
    MessagingEraser,
    { provide: APP_GUARD, useExisting: MessagingEraser },
  ],
})
export class MessagingModule {}
