import type { AuthSession } from '@belle-heure/contracts';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { newPerson, PASSWORD, uniqueWord } from '../support/people';
import type { Account } from '../support/site-api';
import { ANYONE, ITS_CLIENT, OK, refused, SIGNED_IN, type Caller } from './outcomes';
import { claimsOf, hire, idOf, signIn, site, TOWN } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const credentials = () => ({ email: newPerson().email, password: PASSWORD });
const establishment = () => ({
  name: `Salon ${uniqueWord()}`,
  types: ['coiffure'],
  address: { street: '1 rue des Carmes', ...TOWN },
  phone: '01 99 00 12 34',
  experienceLevel: 'en-creation',
  workSchedule: 'temps-plein',
});

const CHALLENGE = 'c'.repeat(43);
const PKCE = { provider: 'google', code_challenge: CHALLENGE, code_challenge_method: 'S256' };
const ENROL = 'POST /auth/v1/factors';
const newFactor = () => ({ factor_type: 'totp', friendly_name: uniqueWord() });

async function challenged(): Promise<Request & { double: Account; at: string }> {
  const double = await site.createClient();
  const { id, totp } = await site.call<{ id: string; totp: { secret: string } }>(
    ENROL,
    newFactor(),
    double,
  );
  const challenge_id = await idOf(`${ENROL}/${id}/challenge`, {}, double);
  const code = new TOTP({ secret: totp.secret }).generate({
    timestamp: claimsOf(double).iat * 1000,
  });
  return { at: id, body: { challenge_id, code }, double };
}

async function withFactor(): Promise<Account> {
  const { at, body, double } = await challenged();
  const session = await site.call<AuthSession>(`${ENROL}/${at}/verify`, body, double);
  return { ...double, token: session.access_token };
}

function doubleOf({ salon }: Scene, caller: Caller): Promise<Account> {
  if (caller === 'staff') return hire(salon);
  return /professional/i.test(caller) ? site.signUpSalon(TOWN) : site.createClient();
}

const [NO_FACTOR, WRONG_CODE, PRO] = [
  'no_factor',
  'mfa_verification_failed',
  'already_professional',
];

export const IDENTITY: Table = {
  'POST /auth/v1/signup': [ANYONE, () => ({ body: credentials() })],
  'POST /api/identity/professionals': [
    ANYONE,
    () => ({ body: { ...credentials(), establishment: establishment() } }),
  ],
  'POST /auth/v1/token': [
    ANYONE,
    ({ salon: { email, password } }) => ({
      query: { grant_type: 'password' },
      body: { email, password },
    }),
  ],
  'POST /auth/v1/logout': [
    SIGNED_IN,
    async ({ callers }, caller) => ({
      query: { scope: 'local' },
      double: await signIn(callers[caller]!),
    }),
  ],
  'GET /auth/v1/user': SIGNED_IN,
  'PUT /auth/v1/user': [SIGNED_IN, () => ({ body: { data: {} } })],
  'GET /auth/v1/.well-known/jwks.json': ANYONE,
  'GET /auth/v1/settings': ANYONE,
  'GET /api/identity/me': SIGNED_IN,
  'PATCH /api/identity/me': [SIGNED_IN, () => ({ body: { socialLinks: {} } })],
  'GET /api/identity/me/export': SIGNED_IN,
  'POST /api/identity/me/establishment': [
    [401, OK, OK, PRO, PRO, PRO, 'is_admin'],
    async () => ({ body: { establishment: establishment() }, double: await site.createClient() }),
  ],
  'POST /api/identity/me/deletion': [
    [401, OK, OK, OK, OK, OK, 'last_admin'],
    async (scene, caller) => {
      const { items } = await scene.asAdmin<{ items: [] }>('GET /api/identity/admin/admins');
      expect(items, 'with a second admin, the demo’s would be deleted').toHaveLength(1);
      return { body: {}, withPassword: true, double: await doubleOf(scene, caller) };
    },
  ],

  'GET /api/identity/me/devices': SIGNED_IN,
  'DELETE /api/identity/me/devices/{id}': [
    ITS_CLIENT,
    async ({ client }) => ({ at: claimsOf(await signIn(client)).session_id }),
  ],

  'PUT /api/identity/me/avatar': [SIGNED_IN, ({ picture }) => ({ file: picture })],
  'GET /api/identity/avatars/{id}': [
    ANYONE,
    async ({ client }) => {
      const me = await site.call<{ avatarId: string }>('GET /api/identity/me', undefined, client);
      return { at: me.avatarId };
    },
  ],
  'DELETE /api/identity/me/avatar': SIGNED_IN,

  // The shared stack has no OpenID provider, so a browser is sent back with an error.
  // accounts/identities.spec.ts goes further.
  'GET /auth/v1/authorize': [ANYONE, () => ({ query: PKCE })],
  'GET /auth/v1/user/identities/authorize': [
    refused(SIGNED_IN, 'provider_disabled'),
    () => ({ query: PKCE }),
  ],
  'POST /api/identity/me/identity-links': [
    refused(SIGNED_IN, 'provider_disabled'),
    () => ({ body: { provider: 'google', codeChallenge: CHALLENGE } }),
  ],
  'GET /auth/v1/callback': ANYONE,
  'DELETE /auth/v1/user/identities/{id}': [
    [401, 'single_identity_not_deletable', 404, 404, 404, 404, 404],
    async ({ client }) => {
      const user = await site.call<AuthSession['user']>('GET /auth/v1/user', undefined, client);
      return { at: user.identities[0]!.identity_id };
    },
  ],

  'GET /api/identity/me/second-factor': SIGNED_IN,
  [ENROL]: [SIGNED_IN, () => ({ body: newFactor() })],
  'POST /auth/v1/factors/{id}/challenge': [
    ITS_CLIENT,
    async ({ client }) => ({ at: await idOf(ENROL, newFactor(), client), body: {} }),
  ],
  'POST /auth/v1/factors/{id}/verify': [ITS_CLIENT, challenged],
  'DELETE /auth/v1/factors/{id}': [
    ITS_CLIENT,
    async ({ client }) => ({ at: await idOf(ENROL, newFactor(), client) }),
  ],
  'POST /api/identity/me/recovery-codes': [
    [401, OK, NO_FACTOR, NO_FACTOR, NO_FACTOR, NO_FACTOR, NO_FACTOR],
    async () => ({ body: {}, double: await withFactor() }),
  ],
  'POST /auth/v1/recovery-codes/verify': [
    [401, OK, WRONG_CODE, WRONG_CODE, WRONG_CODE, WRONG_CODE, WRONG_CODE],
    async () => {
      const double = await withFactor();
      const renew = 'POST /api/identity/me/recovery-codes';
      const { codes } = await site.call<{ codes: string[] }>(renew, {}, double);
      return { body: { code: codes[0] }, double };
    },
  ],
};
