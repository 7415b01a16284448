import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit';
import { openStripe } from './open-stripe';

const STRIPE_API_URL = 'http://127.0.0.1:4999';
const standInKey = `sk_test_${STAND_IN_CREDENTIAL}`;

it.each(['local', 'production'] as const)('has no client in %s without a key', (APP_MODE) => {
  expect(openStripe({ APP_MODE })).toBeNull();
});

it('never sends a stand-in’s key to Stripe', () => {
  const settings = { APP_MODE: 'local', STRIPE_SECRET_KEY: standInKey } as const;
  expect(() => openStripe(settings)).toThrow('needs STRIPE_API_URL');
  expect(openStripe({ ...settings, STRIPE_API_URL })?.getApiField('host')).toBe('127.0.0.1');
});

it('sends a key nowhere but to Stripe in production', () => {
  expect(() =>
    openStripe({ APP_MODE: 'production', STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_API_URL }),
  ).toThrow('Refused in production: STRIPE_API_URL.');
});
