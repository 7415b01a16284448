import { Clock, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport, type Transporter } from 'nodemailer';
import type { MessagingSettings } from '../config';
import { ChannelDown, Postponed, Refused } from '../outbox/setbacks';
import type { Mail } from './mail';
import { mimeMessage } from './mime-message';

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** The server's own words are left out: they quote the address. */
function setbackOf({ code, command, response = '', responseCode }: SmtpError): Error {
  const reason = ['SMTP', code, command, responseCode].filter(Boolean).join(' ');
  const aboutThisMail = (code === 'EENVELOPE' || code === 'EMESSAGE') && command !== 'MAIL FROM';
  if (!aboutThisMail) return new ChannelDown(reason);
  const temporary = responseCode !== undefined && responseCode < 500;
  // Relaying denied, or a missing sign-in: the operator can mend these, and the address is sound.
  const ourFault = responseCode === 530 || /^\d{3}[ -]5\.7\./.test(response);
  return temporary || ourFault ? new Postponed(reason) : new Refused(reason);
}

@Injectable()
export class Mailer implements OnApplicationShutdown {
  private readonly transport?: Transporter;

  constructor(
    @Inject(SETTINGS) private readonly settings: MessagingSettings,
    private readonly clock: Clock,
  ) {
    if (settings.SMTP_URL === 'off') return;
    // The address's own parameters win over these.
    this.transport = createTransport({
      url: settings.SMTP_URL,
      pool: true,
      // The outbox decides when to try again.
      maxRequeues: 0,
      requireTLS: settings.APP_MODE === 'production',
      connectionTimeout: 10_000,
      greetingTimeout: 10_000,
      socketTimeout: 30_000,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  onApplicationShutdown(): void {
    this.transport?.close();
  }

  get isOn(): boolean {
    return this.transport !== undefined;
  }

  async send(id: string, to: string, mail: Mail): Promise<void> {
    if (!this.transport) throw new ChannelDown('mail is off');
    const postmark = { id, to, from: this.settings.MAIL_FROM, date: this.clock.now() };
    await this.transport.sendMail(mimeMessage(mail, postmark)).catch((error: SmtpError) => {
      throw setbackOf(error);
    });
  }
}
