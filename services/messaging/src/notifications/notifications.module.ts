import { Module } from '@nestjs/common';
import { Mailer } from '../mail/mailer';
import { Outbox } from '../outbox/outbox';
import { OutboxPurge } from '../outbox/outbox-purge';
import { PreferencesController } from '../preferences/preferences.controller';
import { PreferencesService } from '../preferences/preferences.service';
import { SmsSender } from '../sms/sms-sender';
import { BookingNotices } from './booking-notices';
import { Composer } from './composer';
import { MailCourier, SmsCourier } from './couriers';
import { DepositNotices } from './deposit-notices';
import { Notifier } from './notifier';
import { OfferNotices } from './offer-notices';
import { SiteNotices } from './site-notices';

@Module({
  controllers: [PreferencesController],
  providers: [
    BookingNotices,
    Composer,
    DepositNotices,
    MailCourier,
    Mailer,
    Notifier,
    OfferNotices,
    Outbox,
    OutboxPurge,
    PreferencesService,
    SiteNotices,
    SmsCourier,
    SmsSender,
  ],
  exports: [Notifier, PreferencesService],
})
export class NotificationsModule {}
