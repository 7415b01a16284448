import { adminApplicationRoutes, auditRoutes, careersRoutes } from '@belle-heure/contracts';
import { siteContent } from '@belle-heure/site-content';
import { expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const routes = { ...careersRoutes, ...adminApplicationRoutes };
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
  const again = { as: await admin(), params: { id } };
  expect((await catalogue.call(routes.deleteJobApplication, again)).status).toBe(404);
  const log = await catalogue.ok(auditRoutes.catalogue, { as: again.as, query: { targetId: id } });
  expect(log.items).toMatchObject([
    { action: 'application.deleted', subject: 'Candidature spontanée' },
  ]);
});

it('exports the applications that a search finds', async () => {
  await apply({ name: 'Anaïs Lœuillet', message: 'Me voici' });
  const { token } = await admin();
  const file = await fetch(
    `${catalogue.url}${routes.exportJobApplications.path}?search=loeuillet`,
    {
      headers: { authorization: `Bearer ${token}` },
    },
  );
  expect((await file.text()).trim().split('\r\n')).toEqual([
    'Date;Nom;Email;Poste;Lien;Message',
    expect.stringContaining(';Anaïs Lœuillet;zoe@test.example;Candidature spontanée;;Me voici'),
  ]);
});

it('mails nobody about an application of the demo', async () => {
  const email = 'demo@test.example';
  await catalogue.silently(() => apply({ name: 'Démo', email }));
  expect(await stored('Démo')).toHaveLength(1);
  expect(await catalogue.publishedTo('catalogue.application.received', email)).toEqual([]);
});

it('refuses an offer that is not open', async () => {
  expect((await apply({ name: 'Ana', offerId: 'pourvue' })).code).toBe('offer_closed');
  expect(await stored('Ana')).toEqual([]);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  await apply({ name: 'Mia' });
  const [{ id }] = await stored('Mia');
  for (const [route, request] of [
    [routes.applyForJob, { body: { ...CANDIDATE, offerId: offer.id, link: 'cv.example' } }],
    [routes.listJobApplications, { as, query: { page: 1 } }],
    [routes.deleteJobApplication, { as, params: { id }, body: { reason: 'Pourvu' } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
