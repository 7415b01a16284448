import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';

export const LOOPBACK = '127.0.0.1';

export interface StandInPorts {
  http: number;
  smtp: number;
}

/** The settings that point the services at the stand-ins. */
export function settingsFor(
  ports: StandInPorts,
): Record<'SMTP_URL' | 'SMS_API_URL' | 'SMS_API_KEY', string> {
  return {
    SMTP_URL: `smtp://local:${STAND_IN_CREDENTIAL}@${LOOPBACK}:${ports.smtp}`,
    SMS_API_URL: `http://${LOOPBACK}:${ports.http}`,
    SMS_API_KEY: STAND_IN_CREDENTIAL,
  };
}
