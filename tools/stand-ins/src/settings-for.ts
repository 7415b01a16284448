import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';
import { CONNECT_WEBHOOK_SECRET, SECRET_KEY, WEBHOOK_SECRET } from './stripe/credentials';

export const LOOPBACK = '127.0.0.1';

export interface StandInPorts {
  http: number;
  smtp: number;
}

type StripeSetting =
  | 'STRIPE_API_URL'
  | 'STRIPE_SECRET_KEY'
  | 'STRIPE_WEBHOOK_SECRET'
  | 'STRIPE_CONNECT_WEBHOOK_SECRET';

/** The settings that point the services at the stand-ins. */
export function settingsFor(
  ports: StandInPorts,
): Record<'SMTP_URL' | 'SMS_API_URL' | 'SMS_API_KEY' | StripeSetting, string> {
  const url = `http://${LOOPBACK}:${ports.http}`;
  return {
    SMTP_URL: `smtp://local:${STAND_IN_CREDENTIAL}@${LOOPBACK}:${ports.smtp}`,
    SMS_API_URL: url,
    SMS_API_KEY: STAND_IN_CREDENTIAL,
    STRIPE_API_URL: url,
    STRIPE_SECRET_KEY: SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_CONNECT_WEBHOOK_SECRET: CONNECT_WEBHOOK_SECRET,
  };
}
