import { identityRoutes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { identityService } from '../src/definition';

export const PASSWORD = 'Un mot de passe très sûr';
export const newEmail = () => `${randomUUID()}@test.example`;
export const bearer = (session) => ({ token: session.access_token });

export const ESTABLISHMENT = {
  name: 'Salon d’essai',
  types: ['coiffure'],
  address: { street: '1 rue de la Paix', postcode: '69002', city: 'Lyon' },
  phone: '01 99 00 12 34',
  experienceLevel: 'en-creation',
  workSchedule: 'temps-plein',
};

export function identityUnderTest(settings = {}) {
  // Not copied, so that an earlier `beforeAll` can still add to them.
  settings.IDENTITY_SECRET ??= 's'.repeat(32);
  settings.RATE_LIMITS ??= 'off';
  const identity = serviceUnderTest(identityService, settings);
  const token = (grant_type, body, headers = {}) =>
    identity.call(identityRoutes.token, { query: { grant_type }, body, headers });
  return {
    identity,
    token,
    signUp: (body = {}, headers = {}) =>
      identity.call(identityRoutes.signUp, {
        body: { email: newEmail(), password: PASSWORD, ...body },
        headers,
      }),
    signIn: (email, password = PASSWORD) => token('password', { email, password }),
    refresh: ({ refresh_token }) => token('refresh_token', { refresh_token }),
  };
}
