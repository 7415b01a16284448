import { catalogueRoutes, searchRoutes as routes } from '@belle-heure/contracts';
import { eventually, GeocoderStandIn } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const geocoder = new GeocoderStandIn([
  { label: '1 Rue de la Paix 69002 Lyon', citycode: '69382', longitude: 4.8311, latitude: 45.7548 },
  { label: '5 Rue Haute 42000 Saint-Étienne', citycode: '01053', longitude: 5.2, latitude: 46.2 },
]);
const settings = { GEOCODER_TIMEOUT_MS: '10000' };
beforeAll(async () => void (settings.GEOCODER_URL = await geocoder.start()));
afterAll(() => geocoder.stop());
const { catalogue, openSalon, publish, search } = catalogueUnderTest(settings);

const suggest = async (q) =>
  (await catalogue.ok(routes.suggestPlaces, { query: { q } })).items.map(({ label }) => label);
const markersOf = async (query) => (await catalogue.ok(routes.listMarkers, { query })).markers;

async function geocoded(details = {}) {
  const owner = await openSalon(details);
  await publish(owner);
  await eventually(async () => {
    expect(
      await catalogue.sql('SELECT id FROM catalogue.establishment WHERE geocode_at IS NOT NULL'),
    ).toEqual([]);
  });
  return owner;
}

it('suggests five communes from three characters, the largest first, without the geocoder', async () => {
  expect(await suggest('ly')).toEqual([]);
  const labels = await suggest('lyo');
  expect([labels.length, labels[0]]).toEqual([5, 'Lyon']);
  expect((await suggest('st denis')).slice(0, 2)).toEqual([
    'Saint-Denis (974)',
    'Saint-Denis (93)',
  ]);
  expect((await suggest('mont'))[0]).toBe('Montpellier');
  expect(await suggest('69003')).toEqual(['Lyon 3e', 'Lyon']);
  expect(geocoder.queries).toEqual([]);
});

it('suggests street addresses, and searches around one', async () => {
  const { providerId: provider } = await geocoded();
  const [location] = await suggest('1 rue de la paix');
  expect(await search({ location, provider })).toMatchObject({
    sort: 'distance',
    place: { kind: 'address', label: '1 Rue de la Paix 69002 Lyon' },
    items: [{ distanceKm: 0 }],
  });
  expect(await markersOf({ provider })).toMatchObject([
    { latitude: 45.7548, longitude: 4.8311, serviceCount: 1 },
  ]);
});

it('keeps the commune’s centre when the geocoder’s match is in another commune', async () => {
  const as = await geocoded({
    address: { street: '5 rue Haute', postcode: '42000', city: 'Saint-Étienne' },
  });
  const { position } = await catalogue.ok(catalogueRoutes.getOwnEstablishment, { as });
  expect(position.latitude).toBeCloseTo(45.43, 1);
});

it('finds a commune with no coordinates by its code, and gives it no marker', async () => {
  const { providerId } = await geocoded({
    address: { street: 'Le Bourg', postcode: '11310', city: 'St Denis' },
  });
  for (const query of [
    { location: 'Saint-Denis (11)' },
    { location: '11310', radius: 20, sort: 'distance' },
  ]) {
    expect((await search(query)).items).toMatchObject([
      { provider: { id: providerId }, distanceKm: null },
    ]);
  }
  expect(await markersOf({ provider: providerId })).toEqual([]);
});

it('uses one coarse point for all that is public of someone who works from home', async () => {
  const { providerId: provider } = await geocoded({ types: ['domicile'] });
  const coarse = { latitude: 45.76, longitude: 4.84 };
  expect(await markersOf({ provider })).toMatchObject([coarse]);
  expect((await search({ provider, near: '45.76,4.84' })).items).toMatchObject([{ distanceKm: 0 }]);
  expect(
    (await catalogue.ok(catalogueRoutes.getEstablishment, { params: { id: provider } })).position,
  ).toEqual(coarse);
  const events = await catalogue.published('catalogue.establishment.changed', provider);
  expect(events.at(-1)).toMatchObject({ version: 2, state: { position: coarse } });
});

it('falls back to the commune while the geocoder refuses', async () => {
  geocoder.fault = (response) => response.writeHead(429, { 'retry-after': '300' }).end('Too many');
  expect(await suggest('9 rue Neuve, Lyon')).toEqual(['Lyon']);
  const { place, total } = await search({ location: '9 rue Neuve 69002 Lyon' });
  expect([place.label, total > 0]).toEqual(['Lyon 2e', true]);

  const owner = await openSalon({
    address: { street: '2 rue Basse', postcode: '59000', city: 'Lille' },
  });
  await publish(owner);
  expect((await markersOf({ location: 'Lille' }))[0].latitude).toBeCloseTo(50.63, 1);
});
