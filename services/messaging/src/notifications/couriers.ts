import { LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { Mailer } from '../mail/mailer';
import { Courier } from '../outbox/courier';
import type { Notification } from '../outbox/notification.entity';
import { Outbox } from '../outbox/outbox';
import { SmsSender } from '../sms/sms-sender';
import { Composer } from './composer';

@Injectable()
export class MailCourier extends Courier {
  constructor(
    outbox: Outbox,
    @Inject(LOGGER) logger: Logger,
    private readonly composer: Composer,
    private readonly mailer: Mailer,
  ) {
    super('email', outbox, logger);
  }

  override async run(): Promise<void> {
    if (this.mailer.isOn) await super.run();
  }

  protected async send(notification: Notification): Promise<void> {
    const { to, mail } = await this.composer.mail(notification);
    await this.mailer.send(notification.id, to, mail);
  }
}

@Injectable()
export class SmsCourier extends Courier {
  constructor(
    outbox: Outbox,
    @Inject(LOGGER) logger: Logger,
    private readonly composer: Composer,
    private readonly sender: SmsSender,
  ) {
    super('sms', outbox, logger);
  }

  protected async send(notification: Notification): Promise<void> {
    const { to, text } = await this.composer.sms(notification);
    await this.sender.send(to, text);
  }
}
