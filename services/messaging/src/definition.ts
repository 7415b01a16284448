import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { messagingSettings, type MessagingSettings } from './config';
import { CONVERSATION_ENTITIES } from './conversations/conversation.entities';
import { UnreadMailSweep } from './conversations/unread-mail.sweep';
import { BookingRelay } from './live/booking-relay';
import { serveLive } from './live/live-server';
import { MessagingModule } from './messaging.module';
import { Replicas1798156800000 } from './migrations/1798156800000-replicas';
import { Conversations1798156801000 } from './migrations/1798156801000-conversations';
import { Notifications1798156802000 } from './migrations/1798156802000-notifications';
import { ErasedAccounts1798156814000 } from './migrations/1798156814000-erased-accounts';
import { Audit1798156830000 } from './migrations/1798156830000-audit';
import { BookingNotices } from './notifications/booking-notices';
import { BookingReplica } from './notifications/booking-replica.entity';
import { MailCourier, SmsCourier } from './notifications/couriers';
import { OfferNotices } from './notifications/offer-notices';
import { SiteNotices } from './notifications/site-notices';
import { Notification } from './outbox/notification.entity';
import { OutboxPurge } from './outbox/outbox-purge';
import { Preference } from './preferences/preference.entity';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { AccountReplica, EstablishmentReplica, ProviderReplica } from './replicas/replica.entities';
import { ErasedAccount } from './rights/erased-account.entity';
import { MessagingEraser } from './rights/messaging-eraser';
import { SmsUsage } from './sms/sms-usage.entity';
import { Closures1798156832000 } from './migrations/1798156832000-closures';
import { Moderation1798156835000 } from './migrations/1798156835000-moderation';
import { DepositNotices } from './notifications/deposit-notices';

export const messagingService: ServiceDefinition<MessagingSettings> = {
  name: 'messaging',
  settings: messagingSettings,
  routes: routesByService.messaging,
  module: MessagingModule,
  entities: [
    AccountReplica,
    ProviderReplica,
    EstablishmentReplica,
    ...CONVERSATION_ENTITIES,
    BookingReplica,
    Notification,
    Preference,
    SmsUsage,
    ErasedAccount,
  ],
  migrations: [
    Replicas1798156800000,
    Conversations1798156801000,
    Notifications1798156802000,
    ErasedAccounts1798156814000,
    Audit1798156830000,
    Closures1798156832000,
    Moderation1798156835000,
  ],
  eventHandlers: [
    ReplicaHandlers,
    BookingRelay,
    BookingNotices,
    OfferNotices,
    DepositNotices,
    SiteNotices,
    MessagingEraser,
  ],
  replicas: {
    'identity.account.changed': [AccountReplica],
    'identity.provider.registered': [ProviderReplica],
    'catalogue.establishment.changed': [EstablishmentReplica],
    'booking.booking.changed': [BookingReplica],
  },
  sweeps: [UnreadMailSweep, MailCourier, SmsCourier, OutboxPurge, MessagingEraser],
  extendServer: serveLive,
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
