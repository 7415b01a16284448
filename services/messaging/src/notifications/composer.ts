import { Clock, SETTINGS, unseal } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { MessagingSettings } from '../config';
import type { Mail } from '../mail/mail';
import type { Notification } from '../outbox/notification.entity';
import { Dropped, Postponed } from '../outbox/setbacks';
import { PreferencesService } from '../preferences/preferences.service';
import { findAddressee } from './addressee';
import type { MailTemplate, Sending, SmsTemplate } from './template';
import { TEMPLATES } from './templates';

type AnyTemplate = MailTemplate<unknown> | SmsTemplate<unknown>;

/** Writes a waiting notification as things now stand, or throws the reason not to. */
@Injectable()
export class Composer {
  constructor(
    @Inject(SETTINGS) private readonly settings: MessagingSettings,
    private readonly dataSource: DataSource,
    private readonly preferences: PreferencesService,
    private readonly clock: Clock,
  ) {}

  async mail(notification: Notification): Promise<{ to: string; mail: Mail }> {
    const { template, sending, hasAccount } = await this.prepare(notification);
    const mail = await (template as MailTemplate<unknown>).write(notification.data, sending);
    const url = sending.url('/notifications');
    const choices = hasAccount && {
      footer: { label: 'Choisir mes notifications', url },
      ...(template.preference && { unsubscribe: { url, oneClick: false } }),
    };
    return { to: sending.to, mail: { ...choices, ...mail } };
  }

  async sms(notification: Notification): Promise<{ to: string; text: string }> {
    const { template, sending } = await this.prepare(notification);
    const text = await (template as SmsTemplate<unknown>).write(notification.data, sending);
    return { to: sending.to, text };
  }

  private async prepare(
    notification: Notification,
  ): Promise<{ template: AnyTemplate; sending: Sending; hasAccount: boolean }> {
    const { manager } = this.dataSource;
    const { PUBLIC_URL, MAIL_FROM, MESSAGING_PRIVATE_KEY } = this.settings;
    const now = this.clock.now();
    if (notification.expiresAt <= now) throw new Dropped('expired');
    const template = (TEMPLATES as Record<string, AnyTemplate>)[notification.kind];
    // During an upgrade, a newer replica queued it and will send it.
    if (!template) throw new Postponed('unknown kind');
    const { accountId, address } = await findAddressee(manager, notification);
    if (accountId && template.preference) {
      const wanted = (await this.preferences.of(accountId))[template.preference];
      if (!wanted) throw new Dropped('turned off');
    }
    const sending: Sending = {
      now,
      manager,
      notification,
      sender: MAIL_FROM.address,
      to: address,
      url: (path) => PUBLIC_URL + path,
      unseal: (sealed) => unseal(sealed, MESSAGING_PRIVATE_KEY),
    };
    return { template, sending, hasAccount: accountId !== null };
  }
}
