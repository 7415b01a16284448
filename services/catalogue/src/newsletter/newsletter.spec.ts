import { NEWSLETTER_CONSENT, newsletterRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue } = catalogueUnderTest();
const admin = () => catalogue.tokens.user({ role: 'admin' });
const subscribe = (email, consent = true) =>
  catalogue.call(routes.subscribeToNewsletter, { body: { email, consent } });
const stored = async (address) =>
  (await catalogue.ok(routes.listSubscriptions, { as: await admin() })).items.filter(
    ({ email }) => email === address,
  );

it('keeps the first consent with its time and wording, and answers a repeat alike', async () => {
  catalogue.setClock('2027-03-02T09:00:00Z');
  const first = await subscribe('zoe@test.example');
  catalogue.setClock('2027-03-03T09:00:00Z');
  const second = await subscribe(' ZOE@test.example');

  expect([first.status, second.status]).toEqual([204, 204]);
  expect(await stored('zoe@test.example')).toMatchObject([
    { consentWording: NEWSLETTER_CONSENT, consentedAt: expect.stringMatching(/^2027-03-02T/) },
  ]);
});

it('stores nothing without consent', async () => {
  const { body } = await subscribe('lea@test.example', false);
  expect(body.errors).toEqual({ consent: ['Veuillez cocher la case pour donner votre accord.'] });
  expect(await stored('lea@test.example')).toEqual([]);
});

it('lets an admin alone read and erase subscriptions', async () => {
  await subscribe('ana@test.example');
  const [{ id }] = await stored('ana@test.example');
  const as = await catalogue.tokens.user();
  for (const route of [routes.listSubscriptions, routes.deleteSubscription]) {
    expect((await catalogue.call(route, { as, params: { id } })).status).toBe(403);
  }

  await catalogue.ok(routes.deleteSubscription, { as: await admin(), params: { id } });
  expect(await stored('ana@test.example')).toEqual([]);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  for (const [route, request] of [
    [routes.subscribeToNewsletter, { body: { email: 'eva@test.example', consent: true } }],
    [routes.listSubscriptions, { as, query: { page: 1 } }],
    [routes.deleteSubscription, { as, params: { id: randomUUID() } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
