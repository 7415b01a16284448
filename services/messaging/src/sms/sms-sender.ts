import { Clock, LOGGER, SETTINGS, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { DataSource } from 'typeorm';
import type { MessagingSettings } from '../config';
import { ChannelDown, Dropped, Postponed, Refused } from '../outbox/setbacks';
import { toGsm } from './gsm-text';
import { SmsUsage } from './sms-usage.entity';

const TIMEOUT_MS = 10_000;

/** Sends through Brevo's transactional SMS API. */
@Injectable()
export class SmsSender {
  constructor(
    @Inject(SETTINGS) private readonly settings: MessagingSettings,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  get isOn(): boolean {
    return this.settings.SMS_API_KEY !== undefined && this.settings.SMS_API_URL !== undefined;
  }

  async send(phone: string, text: string): Promise<void> {
    if (!this.isOn) throw new Dropped('SMS is off');
    if (!this.settings.SMS_ALLOWED_PREFIXES.some((prefix) => phone.startsWith(prefix))) {
      throw new Dropped('prefix not allowed');
    }
    const day = await this.takeFromBudget();
    const status = await this.post(phone, text).catch((error: Error) => error);
    if (typeof status === 'number' && status < 300) return;
    if (status instanceof Error && status.name === 'TimeoutError') {
      // It may have left, and the API cannot tell a repeat: better none than one at each attempt.
      throw new Refused('SMS API gave no answer');
    }
    await this.dataSource.manager.decrement(SmsUsage, { day }, 'sent', 1);
    const reason = `SMS API ${status instanceof Error ? 'out of reach' : status}`;
    throw status === 400 ? new Refused(reason) : new ChannelDown(reason);
  }

  /** One statement, so that replicas cannot overspend together. Resolves to the day charged. */
  private async takeFromBudget(): Promise<string> {
    const now = DateTime.fromJSDate(this.clock.now(), { zone: 'Europe/Paris' });
    const day = now.toFormat('yyyy-MM-dd');
    const taken = await this.dataSource.query<unknown[]>(
      `INSERT INTO messaging.sms_usage AS usage (day, sent) SELECT $1::date, 1 WHERE $2::integer > 0
       ON CONFLICT (day) DO UPDATE SET sent = usage.sent + 1 WHERE usage.sent < $2 RETURNING sent`,
      [day, this.settings.SMS_DAILY_BUDGET],
    );
    if (taken.length > 0) return day;
    this.logger.warn('the daily SMS budget is spent');
    throw new Postponed('budget spent', now.plus({ days: 1 }).startOf('day').toJSDate());
  }

  private async post(phone: string, text: string): Promise<number> {
    const { SMS_API_URL, SMS_API_KEY = '', SMS_SENDER } = this.settings;
    const reply = await fetch(`${SMS_API_URL}/v3/transactionalSMS/send`, {
      method: 'POST',
      headers: {
        'api-key': SMS_API_KEY,
        'content-type': 'application/json',
        accept: 'application/json',
      },
      body: JSON.stringify({
        sender: SMS_SENDER,
        recipient: phone.slice(1),
        content: toGsm(text),
        type: 'transactional',
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await reply.body?.cancel();
    return reply.status;
  }
}
