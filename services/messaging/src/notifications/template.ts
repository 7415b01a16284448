import type { NotificationPreference } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Mail } from '../mail/mail';
import type { Notification } from '../outbox/notification.entity';

/** A template runs at the moment of sending, so it can judge what is still true. */
export interface Sending {
  now: Date;
  manager: EntityManager;
  notification: Notification;
  /** The address that this site's mail comes from. */
  sender: string;
  /** The address or number that it goes to. */
  to: string;
  url(path: string): string;
  unseal(sealed: string): Promise<string>;
}

interface Template<Data, Content> {
  /** The choice that turns it off. Without one it is always sent. */
  preference?: NotificationPreference;
  /** May throw `Dropped` or `Postponed`. */
  write(data: Data, sending: Sending): Content | Promise<Content>;
}

export type MailTemplate<Data> = Template<Data, Mail> & { channel: 'email' };
export type SmsTemplate<Data> = Template<Data, string> & { channel: 'sms' };
