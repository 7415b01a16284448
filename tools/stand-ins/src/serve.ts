import {
  Clock,
  createLogger,
  processSettings,
  readSettings,
  StartupError,
  urlSetting,
  type Environment,
  type RunningServer,
} from '@belle-heure/service-kit/process';
import { z } from 'zod';
import { StandIns } from './stand-ins';

const standInSettings = processSettings.extend({
  SMTP_PORT: processSettings.shape.PORT.unwrap(),
  STAND_INS_HOSTNAME: z.string().optional(),
  STAND_INS_URL: urlSetting.optional(),
  MAILBOX_DIR: z.string(),
  STRIPE_DIR: z.string().optional(),
  STRIPE_WEBHOOK_URL: z.url().optional(),
});

export async function serve(env: Environment): Promise<RunningServer> {
  const settings = readSettings(standInSettings, env);
  if (settings.APP_MODE === 'production') {
    throw new StartupError('Refused in production: the stand-ins.');
  }
  const standIns = new StandIns({
    ports: { http: settings.PORT, smtp: settings.SMTP_PORT },
    reach: { host: settings.HOST, name: settings.STAND_INS_HOSTNAME, url: settings.STAND_INS_URL },
    folder: settings.MAILBOX_DIR,
    stripe: { folder: settings.STRIPE_DIR, webhookUrl: settings.STRIPE_WEBHOOK_URL },
    clock: new Clock(settings.CLOCK_FILE),
    logger: createLogger('stand-ins', settings),
  });
  await standIns.start();
  return standIns;
}
