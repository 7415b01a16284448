import { catalogueRoutes, searchRoutes as routes } from '@belle-heure/contracts';
import fc from 'fast-check';
import { catalogueUnderTest } from '../../test/catalogue';
import { reindex } from './search-index';

const { catalogue, openSalon, publish, search } = catalogueUnderTest();
const titles = async (query) => (await search(query)).items.map(({ title }) => title);
const change = (as, body) => catalogue.ok(catalogueRoutes.updateOwnEstablishment, { as, body });

const [CUT, BEARD, HIGHLIGHTS, BROWS, NAILS] = [
  'Coupe dégradée',
  'Taille de barbe',
  'Balayage',
  'Épilation des sourcils',
  'Pose d’ongles semi-permanent',
];
let lyon, stEtienne;

beforeAll(async () => {
  lyon = await openSalon({ name: 'Atelier Canut' });
  const address = { street: '1 rue Haute', postcode: '42000', city: 'Saint-Étienne' };
  stEtienne = await openSalon({ name: 'L’Œillet Rose', address });
  const menu = [
    [lyon, CUT, 4500, 'coiffure', ['femme'], 'Aux ciseaux.'],
    [lyon, BEARD, 1850, 'barbier', [], 'Au rasoir.'],
    [lyon, HIGHLIGHTS, 9800, 'coiffure', ['homme'], 'Sans la coupe.'],
    [stEtienne, BROWS, 1200, 'institut', ['epilation'], 'Au fil.'],
    [stEtienne, NAILS, 3600, 'institut', [], 'Mains, pas pieds.'],
  ];
  for (const [
    rank,
    [owner, title, priceCents, category, subTypes, description],
  ] of menu.entries()) {
    catalogue.setClock(`2027-03-01T07:1${rank}:00Z`);
    await publish(owner, { title, priceCents, category, subTypes, description });
  }
  await publish(lyon, { title: 'Coupe en préparation', status: 'draft' });
});

it('lists published services, newest first, a page at a time', async () => {
  expect(await titles()).toEqual([NAILS, BROWS, HIGHLIGHTS, BEARD, CUT]);
  expect(await search({ page: 3, pageSize: 2 })).toMatchObject({
    total: 5,
    page: 3,
    pageSize: 2,
    items: [{ title: CUT, provider: { id: lyon.providerId, name: 'Atelier Canut' } }],
  });
  expect(await search({ page: 9 })).toMatchObject({ total: 5, items: [] });
});

it.each([
  ['COUPES', [CUT, HIGHLIGHTS]],
  ['degrade', [CUT]],
  ['epilation', [BROWS]],
  ['semi permanent', [NAILS]],
  ['coifure', [HIGHLIGHTS, CUT]],
  ['balayge', [HIGHLIGHTS]],
  ['sourcisl', [BROWS]],
  ['baarbe', [BEARD]],
  ['sourc', [BROWS]],
  ['manucure', [NAILS]],
  ['manicure', [NAILS]],
  ['coiffeur', [HIGHLIGHTS, CUT]],
  ['coiffeuse pour femme à Lyon', [CUT]],
  ['oeillet', [NAILS, BROWS]],
  ['atelier-canut barbe', [BEARD]],
  ['plomberie', []],
  ['pedicure', []],
  ['de la', []],
])('finds the text %j', async (text, expected) => {
  expect(await titles({ search: text })).toEqual(expected);
});

it.each([
  [{ category: 'barbier' }, [BEARD]],
  [{ subTypes: 'femme,Épilation' }, [BROWS, CUT]],
  [{ minPrice: '18,50', maxPrice: '18.5' }, [BEARD]],
  [{ maxPrice: '999999999', minPrice: '50' }, [HIGHLIGHTS]],
  [{ location: 'st etienne' }, [NAILS, BROWS]],
  [{ location: '42000', sort: 'price' }, [BROWS, NAILS]],
  [{ location: 'Lyon 2e', sort: 'price_desc' }, [HIGHLIGHTS, CUT, BEARD]],
  [{ location: ' LYON ', search: 'barbe', category: '' }, [BEARD]],
  [{ location: 'Lyon 3e' }, []],
  [{ location: 'Lyon 3e', radius: 5, category: 'barbier' }, [BEARD]],
  [{ location: 'Atlantide' }, []],
  [{ near: '45.44,4.39' }, [NAILS, BROWS]],
])('filters by %j', async (query, expected) => {
  expect(await titles(query)).toEqual(expected);
});

it('measures and sorts by distance', async () => {
  const { items, sort } = await search({ near: '45.75423,4.83089', radius: 60 });
  expect([sort, items[0].distanceKm]).toEqual(['distance', 0]);
  // Saint-Étienne is 35.6 km south and 34.3 km west of that point.
  expect(items.at(-1).distanceKm).toBeCloseTo(Math.hypot(35.6, 34.3), 0);
  expect((await search({ sort: 'distance' })).sort).toBe('newest');
});

it('sorts by the service’s rating, or else its establishment’s', async () => {
  await catalogue.dataSource.transaction(async (manager) => {
    const set = 'SET rating_sum = $1, rating_count = $2 WHERE';
    await manager.query(`UPDATE catalogue.service ${set} title = $3`, [14, 3, CUT]);
    await manager.query(`UPDATE catalogue.establishment ${set} id = $3`, [
      4,
      1,
      stEtienne.providerId,
    ]);
    for (const { providerId } of [lyon, stEtienne]) await reindex(manager, providerId);
  });
  const { items } = await search({ sort: 'rating' });
  expect(items.map(({ title }) => title)).toEqual([CUT, NAILS, BROWS, HIGHLIGHTS, BEARD]);
  expect(items[0].rating).toEqual({ average: 4.67, count: 3 });
});

it('marks each establishment of the whole result once', async () => {
  const { markers } = await catalogue.ok(routes.listMarkers, { query: { maxPrice: 50 } });
  expect(
    markers.map(({ providerName, serviceCount }) => [providerName, serviceCount]).sort(),
  ).toEqual([
    ['Atelier Canut', 2],
    ['L’Œillet Rose', 2],
  ]);
});

it('answers any text with a list or a refusal', async () => {
  const syntax = fc.constantFrom(
    "'",
    '"',
    '%',
    '_',
    '&',
    '|',
    '!',
    '(',
    ':*',
    '\\',
    '$1',
    '💇',
    'coupe',
    ' ',
  );
  const unit = fc.oneof(syntax, fc.string({ unit: 'grapheme', maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit }),
      fc.constantFrom('search', 'location', 'subTypes'),
      async (text, field) => {
        const { status, code } = await catalogue.call(routes.searchServices, {
          query: { [field]: text },
        });
        expect(code ?? status).toBe(/(?![\t\n\r])\p{Cc}/u.test(text) ? 'validation_failed' : 200);
      },
    ),
    { seed: 2027, numRuns: 150 },
  );
  const long = await catalogue.call(routes.searchServices, { query: { search: 'a'.repeat(5000) } });
  expect(long.body.detail).toBe('200 caractères au maximum.');
});

it('follows a new name, address or status at once, and the page keeps its address', async () => {
  const owner = await openSalon({ name: 'Chez Zoé' });
  const { id } = await publish(owner, { title: 'Chignon' });
  await change(owner, {
    name: 'Tignasse',
    address: { street: '2 rue Basse', postcode: '59000', city: 'Lille' },
  });
  expect(await titles({ search: 'tignasse', location: 'Lille' })).toEqual(['Chignon']);
  expect(
    await catalogue.ok(routes.getEstablishmentPage, { params: { slug: 'chez-zoe-lyon' } }),
  ).toMatchObject({
    name: 'Tignasse',
    services: [{ id }],
  });
  await catalogue.ok(catalogueRoutes.deleteService, { as: owner, params: { id } });
  expect(await search({ search: 'chignon' })).toMatchObject({ total: 0 });
});

it('gives namesakes, and names with no Latin letter, addresses of their own', async () => {
  const slugs = [];
  for (const name of ['Atelier  CANUT', '美容']) {
    slugs.push(
      (await catalogue.ok(catalogueRoutes.getOwnEstablishment, { as: await openSalon({ name }) }))
        .slug,
    );
  }
  expect(slugs).toEqual(['atelier-canut-lyon-2', 'lyon']);
});

it('hides an establishment that is not listed', async () => {
  const owner = await openSalon({ name: 'Fermé' });
  const { id } = await publish(owner);
  await catalogue.sql('UPDATE catalogue.establishment SET listed = false WHERE id = $1', [
    owner.providerId,
  ]);
  await change(owner, {});
  expect(await search({ provider: owner.providerId })).toMatchObject({ total: 0, items: [] });
  expect((await catalogue.call(catalogueRoutes.getService, { params: { id } })).status).toBe(404);
  expect(
    (await catalogue.call(routes.getEstablishmentPage, { params: { slug: 'ferme-lyon' } })).status,
  ).toBe(404);
  expect((await catalogue.ok(catalogueRoutes.listOwnServices, { as: owner })).total).toBe(1);
});
