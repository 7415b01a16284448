import type { NotificationPreferences, NotificationSettings } from '@belle-heure/contracts';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SmsSender } from '../sms/sms-sender';
import { Preference } from './preference.entity';

const DEFAULTS: NotificationPreferences = {
  reminderEmail: true,
  reminderSms: true,
  offerSms: true,
  reviewEmail: true,
  messageEmail: true,
  agendaEmail: true,
};

@Injectable()
export class PreferencesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sms: SmsSender,
  ) {}

  async of(accountId: string): Promise<NotificationSettings> {
    const saved = await this.dataSource.manager.findOneBy(Preference, { accountId });
    return { ...DEFAULTS, ...saved?.choices, smsAvailable: this.sms.isOn };
  }

  async update(accountId: string, choices: Preference['choices']): Promise<NotificationSettings> {
    await this.dataSource.query(
      `INSERT INTO messaging.notification_preference AS saved (account_id, choices) VALUES ($1, $2)
       ON CONFLICT (account_id) DO UPDATE SET choices = saved.choices || excluded.choices`,
      [accountId, JSON.stringify(choices)],
    );
    return this.of(accountId);
  }
}
