import { careersRoutes as routes } from '@belle-heure/contracts';
import { siteContent } from '@belle-heure/site-content';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue } = catalogueUnderTest();
const [offer] = siteContent.jobOffers;
const CANDIDATE = { name: 'Zoé Martin', email: 'zoe@test.example', message: 'Bonjour,\nme voici.' };

const admin = () => catalogue.tokens.user({ role: 'admin' });
const apply = (fields) => catalogue.call(routes.applyForJob, { body: { ...CANDIDATE, ...fields } });
const stored = async (wanted) =>
  (await catalogue.ok(routes.listJobApplications, { as: await admin() })).items.filter(
    ({ name }) => name === wanted,
  );

it('stores an application with the title of its offer, and passes it on to the operator', async () => {
  await apply({ offerId: offer.id, link: 'cv.example/zoe' });
  expect(await stored('Zoé Martin')).toMatchObject([
    { ...CANDIDATE, offerTitle: offer.title, link: 'https://cv.example/zoe' },
  ]);
  const passedOn = await catalogue.publishedTo('catalogue.application.received', CANDIDATE.email);
  expect(passedOn).toEqual(await stored('Zoé Martin'));
});

it('stores a spontaneous application, which an admin alone reads and erases', async () => {
  await apply({ name: 'Léa', link: '' });
  const [{ id, ...application }] = await stored('Léa');
  expect(application).toMatchObject({ offerId: null, offerTitle: null, link: null });
  const as = await catalogue.tokens.user();
  for (const route of [routes.listJobApplications, routes.deleteJobApplication]) {
    expect((await catalogue.call(route, { as, params: { id } })).status).toBe(403);
  }

  await catalogue.ok(routes.deleteJobApplication, { as: await admin(), params: { id } });
  expect(await stored('Léa')).toEqual([]);
});

it('refuses an offer that is not open', async () => {
  expect((await apply({ name: 'Ana', offerId: 'pourvue' })).code).toBe('offer_closed');
  expect(await stored('Ana')).toEqual([]);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  for (const [route, request] of [
    [routes.applyForJob, { body: { ...CANDIDATE, offerId: offer.id, link: 'cv.example' } }],
    [routes.listJobApplications, { as, query: { page: 1 } }],
    [routes.deleteJobApplication, { as, params: { id: randomUUID() } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
