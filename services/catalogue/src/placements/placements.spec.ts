import { audienceRoutes, searchRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const MARCH = { startsAt: '2027-03-01T00:00:00Z', endsAt: '2027-04-01T00:00:00Z' };
const LILLE = { street: '2 rue Basse', postcode: '59000', city: 'Lille' };

const featured = async (query = {}) => (await catalogue.ok(routes.listFeatured, { query })).items;
const names = async (query) => (await featured(query)).map(({ name }) => name).sort();
const count = (body) => catalogue.ok(audienceRoutes.countAudience, { body });
const audiences = async (as) => (await catalogue.ok(audienceRoutes.listAudiences, { as })).items;

async function sell({ providerId }, scope, target, period = MARCH) {
  const state = { providerId, scope, target, ...period };
  const event = { id: randomUUID(), version: 1, state };
  await catalogue.receive('billing.placement.changed', event);
  return event;
}

async function feature(name, scope, { address, category = 'coiffure' } = {}) {
  const owner = await openSalon({ name, types: [category], ...(address && { address }) });
  for (const priceCents of [0, 3500, 1900]) await publish(owner, { category, priceCents });
  const [{ state }] = await catalogue.published(
    'catalogue.establishment.changed',
    owner.providerId,
  );
  const target = { home: '', city: state.communeCode, category }[scope];
  const event = await sell(owner, scope, target);
  return { owner, event, id: event.id };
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

it('puts each of a city’s five first in turn', async () => {
  await Promise.all([...'ABCDE'].map((name) => feature(name, 'city')));
  const firsts = new Set();
  for (const minute of '01234') {
    catalogue.setClock(`2027-03-01T09:0${minute}:00Z`);
    firsts.add((await featured({ location: 'Lyon' }))[0].name);
  }
  expect(firsts.size).toBe(5);
});

it('shows once an establishment that has a place in both lists', async () => {
  const { owner, id } = await feature('Double', 'city');
  await sell(owner, 'category', 'coiffure');
  const both = await featured({ location: 'Lyon', category: 'coiffure' });
  expect(both).toMatchObject([{ placementId: id }]);
});

it('keeps the latest word on a placement, and its counts', async () => {
  const { owner, event, id } = await feature('Vedette', 'home');
  await count({ viewed: [id] });
  const state = { ...event.state, endsAt: '2027-03-01T01:00:00Z' };
  await catalogue.receive('billing.placement.changed', { id, version: 2, state });
  await catalogue.receive('billing.placement.changed', event);
  expect(await featured()).toEqual([]);
  expect(await audiences(owner)).toEqual([{ id, views: 1, clicks: 0 }]);
});

describe('views and clicks', () => {
  it('are counted for each placement, once a report, and shown to its owner alone', async () => {
    const [a, b] = [await feature('A', 'home'), await feature('B', 'home')];
    await Promise.all([
      count({ viewed: [a.id, b.id, a.id] }),
      count({ viewed: [b.id, a.id], clicked: [a.id] }),
      count({ viewed: [a.id, randomUUID()] }),
    ]);
    expect(await audiences(a.owner)).toEqual([{ id: a.id, views: 3, clicks: 1 }]);
    expect(await audiences(b.owner)).toEqual([{ id: b.id, views: 2, clicks: 0 }]);
  });

  it('go to the month that is running', async () => {
    const { owner, id } = await feature('Vedette', 'home');
    const april = { startsAt: MARCH.endsAt, endsAt: '2027-05-01T00:00:00Z' };
    const next = await sell(owner, 'home', '', april);
    catalogue.setClock('2027-04-02T00:00:00Z');
    expect(await featured()).toMatchObject([{ placementId: next.id }]);
    await count({ viewed: [id, next.id] });
    expect((await audiences(owner)).map(({ views }) => views)).toEqual([1, 0]);
  });

  it('refuse bad input', async () => {
    const body = { viewed: [randomUUID()], clicked: [randomUUID()] };
    await expectBadInputRefused(catalogue, audienceRoutes.countAudience, { body });
  });
});
