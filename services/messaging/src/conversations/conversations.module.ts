import { Module } from '@nestjs/common';
import { BookingRelay } from '../live/booking-relay';
import { NotificationsModule } from '../notifications/notifications.module';
import { ConversationsController } from './conversations.controller';
import { ConversationsService } from './conversations.service';
import { ReportsController } from './reports.controller';
import { ReportsService } from './reports.service';
import { SendingService } from './sending.service';
import { UnreadMailSweep } from './unread-mail.sweep';

@Module({
  imports: [NotificationsModule],
  controllers: [ConversationsController, ReportsController],
  providers: [ConversationsService, SendingService, ReportsService, UnreadMailSweep, BookingRelay],
})
export class ConversationsModule {}
