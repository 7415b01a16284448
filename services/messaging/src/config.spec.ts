import { newSealingKeys, readSettings, type Environment } from '@belle-heure/service-kit';
import { messagingSettings } from './config';

const PRODUCTION = {
  PUBLIC_URL: 'https://site.test',
  IDENTITY_URL: 'http://identity.test',
  DATABASE_URL: 'postgres://database.test/site',
  SMTP_URL: 'smtps://user:password@smtp.test',
  MAIL_FROM: 'Belle Heure <bonjour@site.test>',
  OPERATOR_EMAIL: 'equipe@site.test',
  ...newSealingKeys(),
};
const read = (env: Environment) => readSettings(messagingSettings, { ...PRODUCTION, ...env });

it('knows the SMS provider’s address in production alone', () => {
  expect(read({}).SMS_API_URL).toBe('https://api.brevo.com');
  expect(read({ APP_MODE: 'local' }).SMS_API_URL).toBeUndefined();
});

it.each([
  [{ MAIL_FROM: undefined }, 'MAIL_FROM is missing'],
  [{ MAIL_FROM: 'Belle Heure' }, 'MAIL_FROM is invalid'],
  [{ SMTP_URL: 'off' }, 'production must send mail'],
  [{ SMS_ALLOWED_PREFIXES: '+336,' }, 'SMS_ALLOWED_PREFIXES is invalid'],
  [{ MESSAGING_PRIVATE_KEY: 'short' }, 'MESSAGING_PRIVATE_KEY is invalid'],
  [{ MESSAGING_PUBLIC_KEY: newSealingKeys().MESSAGING_PUBLIC_KEY }, 'does not match'],
])('refuses wrong settings in production (%#)', (env, fault) => {
  expect(() => read(env)).toThrow(fault);
});
