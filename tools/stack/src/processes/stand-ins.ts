import { freePort } from '@belle-heure/local-database';
import { settingsFor } from '@belle-heure/stand-ins';
import type { DataFolder } from '../data-folder/data-folder';
import type { Environment } from '../options';

export const MAILBOX_FOLDER = 'mailbox';

export interface StandInPlan {
  port: number;
  /** For the stand-ins' own process. */
  ownEnv: Environment;
  /** For the parts, over what they were given. */
  settings: Environment;
}

/** There are none with a real SMTP server. A real SMS key is used, never sent to the stand-in. */
export async function planStandIns(
  folder: DataFolder,
  env: Environment,
  mailboxPort?: number,
): Promise<StandInPlan | undefined> {
  if (env.SMTP_URL?.trim()) return undefined;
  const ports = { http: mailboxPort || (await freePort()), smtp: await freePort() };
  const { SMTP_URL, ...sms } = settingsFor(ports);
  return {
    port: ports.http,
    ownEnv: { SMTP_PORT: String(ports.smtp), MAILBOX_DIR: folder.path(MAILBOX_FOLDER) },
    settings: { SMTP_URL, ...(!env.SMS_API_KEY?.trim() && sms) },
  };
}
