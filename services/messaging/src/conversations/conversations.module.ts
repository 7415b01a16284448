import { Module } from '@nestjs/common';
import { BookingRelay } from '../live/booking-relay';
import { NotificationsModule } from '../notifications/notifications.module';
import { ConversationsController } from './conversations.controller';
import { ConversationsService } from './conversations.service';
import { ModerationController } from './moderation.controller';
import { ModerationService } from './moderation.service';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';
import { SendingService } from './sending.service';
import { UnreadMailSweep } from './unread-mail.sweep';

@Module({
  imports: [NotificationsModule],
  controllers: [ConversationsController, ReportsController, ModerationController],
  providers: [
    ConversationsService,
    SendingService,
    ReportsService,
    ModerationService,
    UnreadMailSweep,
    BookingRelay,
  ],
})
export class ConversationsModule {}
