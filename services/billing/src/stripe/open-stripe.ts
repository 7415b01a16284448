import { STAND_IN_CREDENTIAL, StartupError } from '@belle-heure/service-kit';
import Stripe from 'stripe';
import type { BillingSettings } from '../config';

type Settings = Pick<BillingSettings, 'APP_MODE' | 'STRIPE_SECRET_KEY' | 'STRIPE_API_URL'>;

/** A call that fails twice still ends well within the gateway's patience. */
const PATIENCE = { timeout: 8000, maxNetworkRetries: 1 };

function addressOf(url: string): Pick<Stripe.StripeConfig, 'host' | 'port' | 'protocol'> {
  const { hostname, port, protocol } = new URL(url);
  return protocol === 'https:'
    ? { host: hostname, port: port || 443, protocol: 'https' }
    : { host: hostname, port: port || 80, protocol: 'http' };
}

/** Null without a key. Stripe's own host is only ever reached with a key that the operator gave. */
export function openStripe(settings: Settings): Stripe | null {
  const { APP_MODE, STRIPE_SECRET_KEY: key, STRIPE_API_URL: url } = settings;
  if (url && APP_MODE === 'production') {
    throw new StartupError('Refused in production: STRIPE_API_URL.');
  }
  if (!key) return null;
  if (!url && key.includes(STAND_IN_CREDENTIAL)) {
    throw new StartupError('Wrong settings: a stand-in’s STRIPE_SECRET_KEY needs STRIPE_API_URL.');
  }
  return new Stripe(key, { ...PATIENCE, telemetry: false, ...(url && addressOf(url)) });
}
