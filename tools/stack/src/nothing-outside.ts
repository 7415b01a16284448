import type { Environment } from './options';

/** Keeps a test or a benchmark on this machine, whatever the shell that runs it has set. */
export const NOTHING_OUTSIDE: Environment = {
  // Nothing is then reached over TLS, and reading these slows the start of every process.
  NODE_EXTRA_CA_CERTS: undefined,
  GEOCODER_URL: 'off',
  MAP_TILES_URL: 'off',
  METRICS_PORT: undefined,
  S3_BUCKET: undefined,
  OIDC_PROVIDERS: undefined,
  AUTH_REDIRECT_URLS: undefined,
  STRIPE_SECRET_KEY: undefined,
  STRIPE_WEBHOOK_SECRET: undefined,
  STRIPE_CONNECT_WEBHOOK_SECRET: undefined,
  STRIPE_API_URL: undefined,
  SMTP_URL: undefined,
  MAIL_FROM: undefined,
  OPERATOR_EMAIL: undefined,
  SMS_API_URL: undefined,
  SMS_API_KEY: undefined,
  SMS_SENDER: undefined,
  SMS_ALLOWED_PREFIXES: undefined,
  SMS_DAILY_BUDGET: undefined,
};
