import {
  adminNewsletterRoutes,
  auditRoutes,
  NEWSLETTER_CONSENT,
  newsletterRoutes,
  oneClickUnsubscribePath,
  unsubscribePath,
} from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed, TEST_ORIGIN } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';
import { ExpiredRequestsSweep } from './expired-requests.sweep';

const routes = { ...newsletterRoutes, ...adminNewsletterRoutes };
const { catalogue } = catalogueUnderTest();
const admin = () => catalogue.tokens.user({ role: 'admin' });
const ask = (email, consent = true) =>
  catalogue.call(routes.subscribeToNewsletter, { body: { email, consent } });
const confirm = (token) => catalogue.call(routes.confirmNewsletter, { body: { token } });
const stored = async (address) =>
  (await catalogue.ok(routes.listSubscribers, { as: await admin() })).items.filter(
    ({ email }) => email === address,
  );
const welcomes = (email) => catalogue.publishedTo('catalogue.newsletter.confirmed', email);

async function linksMailedTo(email) {
  const events = await catalogue.publishedTo('catalogue.newsletter.requested', email);
  return Promise.all(events.map(({ sealedToken }) => openSealed(sealedToken)));
}

async function subscribe(email) {
  await ask(email);
  const [confirmation] = await linksMailedTo(email);
  await confirm(confirmation);
  const [{ sealedUnsubscribeToken }] = await welcomes(email);
  return { confirmation, token: await openSealed(sealedUnsubscribeToken) };
}

it('counts a consent from its confirmation, once, and answers a known address alike', async () => {
  const email = 'zoe@test.example';
  expect((await ask(' ZOE@test.example')).status).toBe(204);
  const [token] = await linksMailedTo(email);
  expect(await stored(email)).toEqual([]);
  expect(JSON.stringify(await catalogue.contents())).not.toContain(token);

  catalogue.setClock('2027-03-02T09:00:00Z');
  const replies = await Promise.all([confirm(token), confirm(token)]);
  catalogue.setClock('2027-03-03T09:00:00Z');
  replies.push(await ask(email));

  expect(replies.map(({ status }) => status)).toEqual([204, 204, 204]);
  expect(await stored(email)).toMatchObject([
    { consentWording: NEWSLETTER_CONSENT, consentedAt: expect.stringMatching(/^2027-03-02T/) },
  ]);
  expect([(await linksMailedTo(email)).length, (await welcomes(email)).length]).toEqual([1, 1]);
});

it('mails an address once in ten minutes, and three times in a week', async () => {
  const email = 'flood@test.example';
  const counts = [];
  for (const time of ['01T08:00', '01T08:09', '01T08:11', '02T08:00', '08T07:00', '08T08:05']) {
    catalogue.setClock(`2027-03-${time}:00Z`);
    const replies = await Promise.all([ask(email), ask(email), ask(email)]);
    expect(replies.map(({ status }) => status)).toEqual([204, 204, 204]);
    counts.push((await linksMailedTo(email)).length);
  }
  expect(counts).toEqual([1, 1, 2, 3, 3, 4]);
});

it('forgets an address that is not confirmed within a week', async () => {
  await ask('late@test.example');
  const [token] = await linksMailedTo('late@test.example');
  catalogue.setClock('2027-03-08T08:00:00Z');
  expect((await confirm(token)).code).toBe('link_expired');
  await catalogue.running.app.get(ExpiredRequestsSweep).run();
  expect((await confirm(token)).code).toBe('link_not_found');
  expect(JSON.stringify(await catalogue.contents())).not.toContain('late@');
});

it('unsubscribes by the link, which the old confirmation cannot undo', async () => {
  const email = 'ines@test.example';
  const { confirmation, token } = await subscribe(email);
  expect(await stored(email)).toMatchObject([
    {
      unsubscribeUrl: TEST_ORIGIN + unsubscribePath(token),
      oneClickUrl: TEST_ORIGIN + oneClickUnsubscribePath(token),
    },
  ]);
  await expectBadInputRefused(catalogue, routes.unsubscribe, { body: { token } });
  await catalogue.ok(routes.unsubscribe, { body: { token } });
  expect((await confirm(confirmation)).code).toBe('link_used');
  expect(await stored(email)).toEqual([]);
});

it('unsubscribes on a mail client’s POST in either encoding, and never on a GET', async () => {
  for (const body of [new URLSearchParams(), new FormData()]) {
    const email = `${randomUUID()}@test.example`;
    const { token } = await subscribe(email);
    const address = catalogue.url + oneClickUnsubscribePath(token);
    const { status, headers } = await fetch(address, { redirect: 'manual' });
    expect([status, headers.get('location')]).toEqual([303, unsubscribePath(token)]);
    expect(await stored(email)).toHaveLength(1);

    body.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(address, { method: 'POST', body })).status).toBe(204);
    expect(await stored(email)).toEqual([]);
    expect(catalogue.logs.join('')).not.toContain(token);
  }
});

it('mails nothing without consent', async () => {
  const { body } = await ask('lea@test.example', false);
  expect(body.errors).toEqual({ consent: ['Veuillez cocher la case pour donner votre accord.'] });
  expect(await linksMailedTo('lea@test.example')).toEqual([]);
});

it('lets an admin alone read and erase subscriptions', async () => {
  await subscribe('ana@test.example');
  const [{ id }] = await stored('ana@test.example');
  const as = await catalogue.tokens.user();
  for (const route of [routes.listSubscribers, routes.deleteSubscriber]) {
    expect((await catalogue.call(route, { as, params: { id } })).status).toBe(403);
  }

  await catalogue.ok(routes.deleteSubscriber, { as: await admin(), params: { id } });
  expect(await stored('ana@test.example')).toEqual([]);
  const log = await catalogue.ok(auditRoutes.catalogue, {
    as: await admin(),
    query: { targetId: id },
  });
  expect(log.items).toMatchObject([{ action: 'subscriber.deleted', subject: 'Newsletter' }]);
});

it('exports the subscribers that a search finds, each with their link to leave', async () => {
  const { token } = await subscribe('export@test.example');
  const file = await fetch(`${catalogue.url}${routes.exportSubscribers.path}?search=Export@test`, {
    headers: { authorization: `Bearer ${(await admin()).token}` },
  });
  const [, ...rows] = (await file.text()).trim().split('\r\n');
  expect(rows).toEqual([expect.stringContaining(TEST_ORIGIN + unsubscribePath(token))]);
});

it('subscribes a reader of the demo with no mail', async () => {
  const email = 'demo@test.example';
  await catalogue.silently(() => ask(email));
  expect(await stored(email)).toHaveLength(1);
  expect([await linksMailedTo(email), await welcomes(email)]).toEqual([[], []]);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  await subscribe('lou@test.example');
  const [{ id }] = await stored('lou@test.example');
  await ask('mia@test.example');
  const [token] = await linksMailedTo('mia@test.example');
  for (const [route, request] of [
    [routes.subscribeToNewsletter, { body: { email: 'eva@test.example', consent: true } }],
    [routes.confirmNewsletter, { body: { token } }],
    [routes.unsubscribeInOneClick, { query: { token } }],
    [routes.listSubscribers, { as, query: { page: 1 } }],
    [routes.deleteSubscriber, { as, params: { id }, body: { reason: 'À sa demande' } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
