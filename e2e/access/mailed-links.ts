import { newPerson, PASSWORD } from '../support/people';
import { ANYONE, ITS_OWNER, OK, OWNERS, type Caller } from './outcomes';
import { eventually, idOf, invite, mailedToken, oneEach, site, TOWN } from './people';
import type { Scene } from './scene';
import { send, type Request, type Table } from './table';

/** A person with one unused link of each kind. */
const linksOf = oneEach(async () => {
  const [owner, other] = await Promise.all([site.createClient(), site.createClient()]);
  const { email } = owner;
  const newEmail = newPerson().email;
  await site.call('POST /auth/v1/recover', { email });
  await site.call('PUT /auth/v1/user', { email: newEmail, current_password: PASSWORD }, other);
  await site.call('POST /api/catalogue/newsletter/subscriptions', { email, consent: true });
  return {
    email,
    verify: await mailedToken(email, /Confirmez votre adresse/),
    reset: await mailedToken(email, /Réinitialisez/),
    change: await mailedToken(newEmail, /nouvelle adresse/),
    subscribe: await mailedToken(email, /Confirmez votre inscription/),
  };
});

const following =
  (link: 'verify' | 'reset' | 'change' | 'subscribe', fields = {}) =>
  async (_scene: Scene, caller: Caller): Promise<Request> => ({
    body: { token: (await linksOf(caller))[link], ...fields },
  });

async function unsubscription(caller: Caller): Promise<{ token: string }> {
  const { email, subscribe } = await linksOf(caller);
  // Refused if the row of that route has already followed this link.
  await send('POST /api/catalogue/newsletter/confirmation', { body: { token: subscribe } });
  return { token: await mailedToken(email, /newsletter est confirmée/, /desinscription#/) };
}

const invitationOf = oneEach(async () => invite(await site.signUpSalon(TOWN), newPerson().email));

const OTHER = 'other_address';

/** Whoever holds a link may follow it, signed in or not. */
export const MAILED_LINKS: Table = {
  'POST /auth/v1/recover': [ANYONE, () => ({ body: { email: newPerson().email } })],
  'POST /api/identity/email-verification': [ANYONE, following('verify')],
  'POST /api/identity/password-reset/read': [ANYONE, following('reset')],
  'POST /api/identity/password-reset': [ANYONE, following('reset', { password: `${PASSWORD}!` })],
  'POST /api/identity/email-change': [ANYONE, following('change')],
  'POST /api/identity/me/email-verification': [
    [401, OK, OK, OK, 'already_verified', OK, OK],
    () => ({ tolerated: 'too_many_links' }),
  ],

  'POST /api/catalogue/newsletter/subscriptions': [
    ANYONE,
    () => ({ body: { email: newPerson().email, consent: true } }),
  ],
  'POST /api/catalogue/newsletter/confirmation': [ANYONE, following('subscribe')],
  'GET /api/catalogue/newsletter/one-click': [
    ANYONE,
    async (_scene, caller) => ({ query: await unsubscription(caller) }),
  ],
  'POST /api/catalogue/newsletter/one-click': [
    ANYONE,
    async (_scene, caller) => ({
      query: await unsubscription(caller),
      file: 'List-Unsubscribe=One-Click',
    }),
  ],
  'POST /api/catalogue/newsletter/unsubscription': [
    ANYONE,
    async (_scene, caller) => ({ body: await unsubscription(caller) }),
  ],

  'GET /api/identity/pro/staff-access': OWNERS,
  'POST /api/identity/pro/staff-access/{id}/invitations': [
    ITS_OWNER,
    async ({ salon }) => {
      const at = await idOf('POST /api/booking/pro/staff', { name: 'Lou' }, salon);
      const invitations = `POST /api/identity/pro/staff-access/${at}/invitations`;
      await eventually(() => site.call(invitations, { email: newPerson().email }, salon));
      return { at, body: { email: newPerson().email } };
    },
  ],
  'DELETE /api/identity/pro/staff-access/{id}': [
    ITS_OWNER,
    async ({ salon }) => ({ at: (await invite(salon, newPerson().email)).id }),
  ],
  'POST /api/identity/invitation/read': [
    ANYONE,
    async (_scene, caller) => ({ body: { token: (await invitationOf(caller)).token } }),
  ],
  'POST /api/identity/invitation/sign-up': [
    ANYONE,
    async (_scene, caller) => ({
      body: { token: (await invitationOf(caller)).token, password: PASSWORD },
    }),
  ],
  'POST /api/identity/invitation/accept': [
    [401, OK, OTHER, OTHER, OTHER, OTHER, OTHER],
    async ({ salon }) => {
      const double = await site.createClient();
      return { body: { token: (await invite(salon, double.email)).token }, double };
    },
  ],
};
