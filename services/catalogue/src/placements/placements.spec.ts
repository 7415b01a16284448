import { searchRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const MARCH = { startsAt: '2027-03-01T00:00:00Z', endsAt: '2027-04-01T00:00:00Z' };
const LILLE = { street: '2 rue Basse', postcode: '59000', city: 'Lille' };

const featured = async (query = {}) => (await catalogue.ok(routes.listFeatured, { query })).items;
const names = async (query) => (await featured(query)).map(({ name }) => name).sort();

async function feature(name, scope, { address, category = 'coiffure', period = MARCH } = {}) {
  const owner = await openSalon({ name, types: [category], ...(address && { address }) });
  for (const priceCents of [0, 3500, 1900]) await publish(owner, { category, priceCents });
  const as = await catalogue.tokens.user({ role: 'admin' });
  return catalogue.call(routes.grantPlacement, {
    as,
    body: { providerId: owner.providerId, scope, ...period },
  });
}

beforeEach(() => catalogue.sql('DELETE FROM catalogue.placement'));

it('shows a placement from its start until its end, with the lowest price above zero', async () => {
  await feature('Vedette', 'home');
  expect(await featured()).toMatchObject([
    { name: 'Vedette', minPriceCents: 1900, rating: { average: 0, count: 0 } },
  ]);
  for (const outside of ['2027-02-28T23:00:00Z', '2027-04-01T00:00:01Z']) {
    catalogue.setClock(outside);
    expect(await featured()).toEqual([]);
  }
});

it('puts atop a list only those that belong in it', async () => {
  await feature('Accueil', 'home');
  await feature('Lyonnais', 'city');
  await feature('Barbier lyonnais', 'city', { category: 'barbier' });
  await feature('Lillois', 'category', { address: LILLE });
  expect(await names({ location: '69003' })).toEqual(['Barbier lyonnais', 'Lyonnais']);
  expect(await names({ category: 'coiffure' })).toEqual(['Lillois']);
  expect(await names({ category: 'coiffure', location: 'Lyon' })).toEqual(['Lyonnais']);
  expect(await names({ location: 'Atlantide' })).toEqual([]);
});

it('has five places in a city, each first in turn, and a sixth once one is free', async () => {
  const replies = await Promise.all([...'ABCDEF'].map((name) => feature(name, 'city')));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 409]);
  const firsts = new Set();
  for (const minute of '01234') {
    catalogue.setClock(`2027-03-01T09:0${minute}:00Z`);
    firsts.add((await featured({ location: 'Lyon' }))[0].name);
  }
  expect(firsts.size).toBe(5);
  const period = { startsAt: MARCH.endsAt, endsAt: '2027-05-01T00:00:00Z' };
  expect((await feature('G', 'city', { period })).status).toBe(201);
});

it('is granted by an admin alone, and refuses bad input', async () => {
  const owner = await openSalon();
  const body = { providerId: owner.providerId, scope: 'category', category: 'barbier', ...MARCH };
  expect((await catalogue.call(routes.grantPlacement, { as: owner, body })).status).toBe(403);
  const as = await catalogue.tokens.user({ role: 'admin' });
  await expectBadInputRefused(catalogue, routes.grantPlacement, { as, body });
});
