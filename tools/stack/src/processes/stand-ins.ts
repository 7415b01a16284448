import { freePort } from '@belle-heure/local-database';
import { settingsFor } from '@belle-heure/stand-ins';
import type { DataFolder } from '../data-folder/data-folder';
import type { Environment } from '../options';

export const MAILBOX_FOLDER = 'mailbox';
export const STRIPE_FOLDER = 'stripe';
export const PORT_RECORD = 'stand-ins-port';

export interface StandInPlan {
  port: number;
  hasMailbox: boolean;
  hasStripe: boolean;
  /** For the stand-ins' own process. */
  ownEnv: Environment;
  /** For the parts, over what they were given. */
  settings: Environment;
}

/** The last one if it is free, since billing keeps invoices' addresses. A copied folder has its own. */
async function usualPort(folder: DataFolder): Promise<number> {
  const [last, root] = folder.read(PORT_RECORD)?.split('\n') ?? [];
  const port = await freePort(root === folder.root ? Number(last) : undefined);
  folder.write(PORT_RECORD, `${port}\n${folder.root}`);
  return port;
}

/** A restored folder takes over from its original, port included. */
export function moveStandIns(folder: DataFolder): void {
  const [port] = folder.read(PORT_RECORD)?.split('\n') ?? [];
  if (port) folder.write(PORT_RECORD, `${port}\n${folder.root}`);
}

/** Each takes the place of what is not set. A real key is used, never sent to a stand-in. */
export async function planStandIns(
  folder: DataFolder,
  env: Environment,
  billingUrl: string,
  mailboxPort?: number,
): Promise<StandInPlan | undefined> {
  const hasMailbox = !env.SMTP_URL?.trim();
  const hasStripe = !env.STRIPE_SECRET_KEY?.trim();
  if (!hasMailbox && !hasStripe) return undefined;
  const ports = { http: mailboxPort || (await usualPort(folder)), smtp: await freePort() };
  const { SMTP_URL, SMS_API_URL, SMS_API_KEY, ...stripe } = settingsFor(ports);
  return {
    port: ports.http,
    hasMailbox,
    hasStripe,
    ownEnv: {
      SMTP_PORT: String(ports.smtp),
      MAILBOX_DIR: folder.path(MAILBOX_FOLDER),
      STRIPE_DIR: folder.path(STRIPE_FOLDER),
      // Not through the gateway, which is not up while the demo loads.
      STRIPE_WEBHOOK_URL: hasStripe ? `${billingUrl}/api/billing/webhooks/stripe` : undefined,
    },
    settings: {
      ...(hasMailbox && { SMTP_URL }),
      ...(hasMailbox && !env.SMS_API_KEY?.trim() && { SMS_API_URL, SMS_API_KEY }),
      ...(hasStripe && stripe),
    },
  };
}
