import {
  addHealthRoutes,
  createLogger,
  listen,
  type Logger,
} from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';
import { createLocalServer } from './local-server';
import { Mailbox, type MailboxOptions } from './mailbox/mailbox';
import { addMailboxApi } from './mailbox/mailbox-api';
import { addMailboxPage } from './page/page-routes';
import { LOOPBACK, settingsFor, type StandInPorts } from './settings-for';
import { SmsStandIn } from './sms-stand-in';
import { SmtpStandIn } from './smtp-stand-in';
import { StripeStandIn, type StripeOptions } from './stripe/stripe-stand-in';

/** How they are reached when they run in a container. By default, on loopback alone. */
export interface Reach {
  /** The address to listen on. */
  host?: string;
  /** The name by which the services call them. */
  name?: string;
  /** Where a browser opens their pages. */
  url?: string;
}

export interface StandInOptions extends MailboxOptions {
  reach?: Reach;
  /** Free ones by default. */
  ports?: StandInPorts;
  logger?: Logger;
  stripe?: Omit<StripeOptions, 'clock'>;
}

/** Local servers in the place of the outside ones, with the mailbox that shows what they got. */
export class StandIns {
  readonly mailbox: Mailbox;
  readonly smtp: SmtpStandIn;
  readonly sms: SmsStandIn;
  readonly stripe: StripeStandIn;
  /** Of the mailbox page and of every HTTP stand-in. */
  port: number;
  private readonly logger: Logger;
  private readonly reach: Reach;
  private server?: FastifyInstance;

  constructor({ ports, reach = {}, logger, stripe, ...storage }: StandInOptions = {}) {
    this.reach = reach;
    this.mailbox = new Mailbox(storage);
    this.smtp = new SmtpStandIn(this.mailbox, ports?.smtp, reach.host);
    this.sms = new SmsStandIn(this.mailbox);
    this.stripe = new StripeStandIn({ ...stripe, clock: storage.clock });
    this.port = ports?.http ?? 0;
    this.logger = logger ?? createLogger('stand-ins', { LOG_LEVEL: 'silent' });
  }

  get url(): string {
    return this.reach.url ?? `http://${LOOPBACK}:${this.port}`;
  }

  get settings(): ReturnType<typeof settingsFor> {
    return settingsFor({ http: this.port, smtp: this.smtp.port });
  }

  /** After a `stop`, they listen on the same ports again. */
  async start(): Promise<void> {
    await this.smtp.start();
    if (this.server) return;
    const server = createLocalServer(this.logger, this.reach.name);
    addHealthRoutes(server);
    this.sms.addRoutes(server);
    this.stripe.addRoutes(server);
    addMailboxApi(server, this.mailbox);
    addMailboxPage(server, this.mailbox);
    this.port = await listen(server, { HOST: this.reach.host ?? LOOPBACK, PORT: this.port });
    this.server = server;
    this.stripe.start(this.url);
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    await Promise.all([this.smtp.stop(), this.stripe.stop(), server?.close()]);
  }
}
