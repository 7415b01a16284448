import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';

// Shaped like Stripe's, and known for a stand-in's by production, which refuses them.
export const SECRET_KEY = `sk_test_${STAND_IN_CREDENTIAL}`;
export const WEBHOOK_SECRET = `whsec_${STAND_IN_CREDENTIAL}`;
export const CONNECT_WEBHOOK_SECRET = `whsec_connect-${STAND_IN_CREDENTIAL}`;
