import {
  publicKeyOf,
  sealingKeySetting,
  serviceSettings,
  urlSetting,
  type Environment,
} from '@belle-heure/service-kit';
import { z } from 'zod';
import { liveSettings } from './live/live-settings';
import { LOCAL_MAIL_DEFAULTS, mailSettings } from './mail/mail-settings';
import { BREVO_URL, smsSettings } from './sms/sms-settings';

/** Only production reaches the real SMS provider without being told its address. */
function withModeDefaults(env: Environment): Environment {
  return {
    ...(env.APP_MODE === 'local' ? LOCAL_MAIL_DEFAULTS : { SMS_API_URL: BREVO_URL }),
    ...env,
  };
}

export const messagingSettings = z.preprocess(
  withModeDefaults,
  serviceSettings
    .extend({
      IDENTITY_URL: urlSetting,
      MESSAGING_PRIVATE_KEY: sealingKeySetting,
      ...liveSettings,
      ...mailSettings,
      ...smsSettings,
    })
    .refine(({ APP_MODE, SMTP_URL }) => APP_MODE === 'local' || SMTP_URL !== 'off', {
      path: ['SMTP_URL'],
      error: 'production must send mail',
    })
    .refine((keys) => publicKeyOf(keys.MESSAGING_PRIVATE_KEY) === keys.MESSAGING_PUBLIC_KEY, {
      path: ['MESSAGING_PRIVATE_KEY'],
      error: 'it does not match MESSAGING_PUBLIC_KEY',
      when: ({ issues }) => issues.length === 0,
    }),
);
export type MessagingSettings = z.infer<typeof messagingSettings>;
