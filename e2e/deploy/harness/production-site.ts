import { freePort, withConnection } from '@belle-heure/local-database';
import { newSecrets } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { PgBoss } from 'pg-boss';
import { SMTPServer } from 'smtp-server';
import { SiteApi, type Salon } from '../../support/site-api';
import { readComposeFile } from './compose-file';
import type { Settings } from './container';
import { Deployment } from './deployment';
import { LOOPBACK } from './network';

/** The outside services that have a default address. */
export const OUTSIDE_OFF = { GEOCODER_URL: 'off', MAP_TILES_URL: 'off' };

/** An operator's .env file, for a site that has no Stripe key and sends no SMS. */
export async function operatorSettings(): Promise<Settings> {
  const port = await freePort();
  return {
    ...newSecrets(),
    ...OUTSIDE_OFF,
    PORT: String(port),
    PUBLIC_URL: `http://${LOOPBACK}:${port}`,
    SMTP_URL: `smtp://${LOOPBACK}:${await freePort()}?requireTLS=false`,
    MAIL_FROM: 'Belle Heure <bonjour@belle-heure.example>',
    OPERATOR_EMAIL: 'equipe@belle-heure.example',
    TRUSTED_PROXIES: LOOPBACK,
  };
}

/** The site of the compose file, in production mode. */
export class ProductionSite {
  readonly url: string;
  readonly api: SiteApi;
  readonly deployment: Deployment;
  /** Everyone who was sent a mail. Production refuses the stand-in, so this server is a bare one. */
  readonly recipients: string[] = [];
  private readonly smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData: (stream, { envelope }, done) => {
      this.recipients.push(...envelope.rcptTo.map(({ address }) => address));
      stream.on('end', () => done()).resume();
    },
  });

  constructor(private readonly settings: Settings) {
    this.url = settings.PUBLIC_URL!;
    this.api = new SiteApi(this.url);
    this.deployment = new Deployment(readComposeFile(settings));
  }

  async up(replicas: number): Promise<void> {
    const port = Number(new URL(this.settings.SMTP_URL!).port);
    await once(this.smtp.listen(port, LOOPBACK), 'listening');
    await this.deployment.up(replicas);
  }

  async down(outputFolder: string): Promise<void> {
    await this.deployment.down(outputFolder);
    await new Promise<void>((resolve) => this.smtp.close(resolve));
  }

  /** With the role that the compose file gives to a service. */
  async query(service: string, sql: string): Promise<Record<string, unknown>[]> {
    return (await withConnection(this.databaseOf(service), (db) => db.query(sql))).rows;
  }

  /** Listed, with a service to book. Stripe is out of reach, so the test speaks for billing. */
  async openSalon(): Promise<{ salon: Salon; serviceId: string }> {
    const salon = await this.api.signUpSalon();
    const boss = new PgBoss({
      connectionString: this.databaseOf('billing'),
      migrate: false,
      supervise: false,
      schedule: false,
      registerInstance: false,
    });
    await boss.start();
    const name = 'billing.subscription.changed';
    const data = { id: salon.id, version: 1, state: { standing: 'good' } };
    await boss.publish(name, { name, data }).finally(() => boss.stop({ graceful: false }));
    const page = `${this.url}/api/catalogue/establishments/${salon.id}`;
    await expect.poll(async () => (await fetch(page)).status, { timeout: 30_000 }).toBe(200);
    return { salon, serviceId: await this.api.publishService(salon) };
  }

  private databaseOf(service: string): string {
    return this.deployment.of(service).environment.DATABASE_URL!;
  }
}
