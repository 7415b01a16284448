import {
  adminServiceRoutes as routes,
  auditRoutes,
  catalogueRoutes,
  catalogueStatisticsRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish, search } = catalogueUnderTest();
let as;
beforeAll(async () => {
  as = await catalogue.tokens.user({ role: 'admin' });
});

const list = (query = {}) => catalogue.ok(routes.listAdminServices, { as, query });
const titles = async (query) => (await list(query)).items.map(({ title }) => title);
const act = (route, { id }, body = {}) => catalogue.call(route, { as, params: { id }, body });
const logged = async ({ id: targetId }) =>
  (await catalogue.ok(auditRoutes.catalogue, { as, query: { targetId } })).items;
const onSite = async ({ providerId }) => (await search({ provider: providerId })).total;
const count = async () =>
  (await catalogue.ok(catalogueStatisticsRoutes.getServiceStatistics, { as })).services;

it('refuses bad input, and stores nothing', async () => {
  const { id } = await publish(await openSalon(), { status: 'draft' });
  const query = { search: 'a', status: 'draft', category: 'coiffure', sort: 'price' };
  await expectBadInputRefused(catalogue, routes.listAdminServices, { as, query });
  for (const route of [routes.publishAdminService, routes.deleteAdminService]) {
    await expectBadInputRefused(catalogue, route, { as, params: { id }, body: { reason: 'Vu' } });
  }
});

it('finds, filters, sorts and exports the services of every establishment', async () => {
  const owner = await openSalon({ name: 'Éclat d’Azur' });
  await publish(owner, { title: 'Épilation', category: 'institut', priceCents: 3490 });
  await publish(owner, { title: 'Barbe', category: 'barbier', priceCents: 1500, status: 'draft' });
  const { id } = await publish(await openSalon(), { title: 'Brushing', priceCents: 2000 });
  const other = await openSalon();
  const params = { id: (await publish(other, { title: 'Soin', priceCents: 5000 })).id };
  const body = { title: 'Soin éclat' };
  await catalogue.ok(catalogueRoutes.updateService, { as: other, params, body });

  expect(await titles({ search: 'ECLAT' })).toEqual(['Soin éclat', 'Barbe', 'Épilation']);
  expect(await titles({ search: 'azur epil' })).toEqual(['Épilation']);
  // Each of these ligatures folds into four words.
  expect(await titles({ search: 'ﷺ'.repeat(100) })).toEqual([]);
  expect(await titles({ search: 'eclat', status: 'draft' })).toEqual(['Barbe']);
  expect(await titles({ search: 'eclat', category: 'institut' })).toEqual(['Épilation']);
  const byPrice = { search: 'eclat', sort: 'price', direction: 'asc' };
  expect(await titles(byPrice)).toEqual(['Barbe', 'Épilation', 'Soin éclat']);
  expect((await list({ search: 'brushing' })).items).toMatchObject([
    { id, booked: false, provider: { name: 'Salon d’essai', listed: true } },
  ]);

  const file = await fetch(`${catalogue.url}${routes.exportAdminServices.path}?search=epilation`, {
    headers: { authorization: `Bearer ${as.token}` },
  });
  expect(await file.text()).toContain(
    '\r\nÉpilation;Éclat d’Azur;Institut de beauté;34,90;30;Publié;',
  );
});

it('finds by a word that many names have, alone or with a rare or a short one', async () => {
  const names = Array.from({ length: 52 }, (_, rank) => `Maison n${rank}z`);
  for (const name of [...names, 'La Villa n7z']) {
    await publish(await openSalon({ name }), { title: name === names[7] ? 'Lissage' : 'Tresses' });
  }
  const total = async (search) => (await list({ search })).total;
  expect(await titles({ search: 'maison n7z' })).toEqual(['Lissage']);
  expect(await titles({ search: 'la n7z' })).toEqual(['Tresses']);
  expect(await Promise.all(['maison', 'maison tresses', 'maison n7', 'n7'].map(total))).toEqual([
    52, 51, 1, 2,
  ]);
});

it('lists a service whose establishment is not known yet', async () => {
  await publish(await catalogue.tokens.professional(), { title: 'Tout premier' });
  expect((await list({ search: 'premier' })).items).toMatchObject([{ provider: null }]);
});

it('publishes a draft on the site and to the other services, once', async () => {
  const owner = await openSalon();
  const draft = await publish(owner, { status: 'draft' });
  expect(await onSite(owner)).toBe(0);

  expect((await act(routes.publishAdminService, draft, { reason: 'Demandé' })).status).toBe(204);
  expect((await act(routes.publishAdminService, draft)).status).toBe(204);

  expect(await onSite(owner)).toBe(1);
  const events = await catalogue.published('catalogue.service.changed', draft.id);
  expect(events.map(({ state }) => state.status)).toEqual(['draft', 'published']);
  expect(await logged(draft)).toMatchObject([
    { action: 'service.published', subject: 'Coupe (Salon d’essai)', reason: 'Demandé' },
  ]);
});

it('deletes a service that was never booked, for good', async () => {
  const owner = await openSalon();
  const before = await count();
  const service = await publish(owner, { title: 'Éphémère' });
  await publish(owner, { status: 'draft' });

  expect((await act(routes.deleteAdminService, service)).body).toEqual({ outcome: 'deleted' });

  expect([await onSite(owner), await titles({ search: 'ephemere' })]).toEqual([0, []]);
  expect(await count()).toBe(before + 1);
  for (const route of [routes.publishAdminService, routes.deleteAdminService]) {
    expect((await act(route, service)).code).toBe('service_not_found');
  }
  expect(await logged(service)).toMatchObject([{ action: 'service.deleted' }]);
});

it('archives one that has been booked', async () => {
  const owner = await openSalon();
  const service = await publish(owner, { title: 'Très demandé' });
  await catalogue.sql('UPDATE catalogue.service SET booked = true WHERE id = $1', [service.id]);

  expect((await act(routes.deleteAdminService, service)).body).toEqual({ outcome: 'archived' });
  expect((await act(routes.deleteAdminService, service)).body).toEqual({ outcome: 'archived' });

  expect(await onSite(owner)).toBe(0);
  expect((await list({ search: 'demande' })).items).toMatchObject([{ status: 'archived' }]);
  expect(await logged(service)).toMatchObject([{ action: 'service.archived' }]);
});
