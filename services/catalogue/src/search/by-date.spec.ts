import { searchRoutes as routes } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { BookingStandIn } from '../../test/booking-stand-in';
import { catalogueUnderTest } from '../../test/catalogue';

const booking = new BookingStandIn();
const settings = {};
beforeAll(async () => Object.assign(settings, { BOOKING_URL: await booking.start() }));
afterAll(() => booking.stop());

const { catalogue, openSalon, publish, search } = catalogueUnderTest(settings);
const titles = async (query) => (await search(query)).items.map(({ title }) => title);
const markers = async (query) =>
  (await catalogue.ok(routes.listMarkers, { query })).markers
    .map(({ providerName, serviceCount }) => [providerName, serviceCount])
    .sort();
const featured = async (query) =>
  (await catalogue.ok(routes.listFeatured, { query })).items.map(({ name }) => name).sort();
const date = '2027-03-06';

beforeAll(async () => {
  const address = { street: '2 rue Basse', postcode: '59000', city: 'Lille' };
  const canut = await openSalon({ name: 'Atelier Canut' });
  const full = await openSalon({ name: 'Le Petit Matin' });
  const lille = await openSalon({ name: 'Dimanche', address });
  for (const [owner, title, priceCents, isFree] of [
    [canut, 'Frange', 900, true],
    [canut, 'Chignon', 1500, false],
    [full, 'Brushing', 2000, false],
    [canut, 'Coupe', 2800, true],
    [lille, 'Balayage', 9000, true],
  ]) {
    const { id } = await publish(owner, { title, priceCents, category: 'coiffure' });
    if (isFree) booking.free.add(id);
  }
  for (const { providerId } of [canut, full]) {
    const period = { startsAt: '2027-03-01T00:00:00Z', endsAt: '2027-04-01T00:00:00Z' };
    const state = { providerId, scope: 'category', target: 'coiffure', ...period };
    await catalogue.receive('billing.placement.changed', { id: randomUUID(), version: 1, state });
  }
});

beforeEach(() => {
  booking.fault = undefined;
  booking.queries.length = 0;
});

it('keeps the services that have a slot, with their times, in one call to booking', async () => {
  expect(await search({ date, dayPart: 'morning', sort: 'price' })).toMatchObject({
    items: ['Frange', 'Coupe', 'Balayage'].map((title) => ({ title, freeTimes: { date } })),
    total: 3,
    totalIsApproximate: false,
    when: { date, dayPart: 'morning', checked: true, notice: null },
  });
  expect(booking.queries).toMatchObject([{ date, dayPart: 'morning' }]);
});

it('sorts and pages over what is free', async () => {
  const page = (page: number) => titles({ date, sort: 'price_desc', pageSize: 2, page });
  expect([await page(1), await page(2), await page(3)]).toEqual([
    ['Balayage', 'Coupe'],
    ['Frange'],
    [],
  ]);
});

it('puts on the map, and atop the list, only those that have a slot', async () => {
  expect(await markers({ date })).toEqual([
    ['Atelier Canut', 2],
    ['Dimanche', 1],
  ]);
  expect(await featured({ category: 'coiffure' })).toHaveLength(2);
  expect(await featured({ category: 'coiffure', date })).toEqual(['Atelier Canut']);
});

it('leaves booking alone when no time is asked for, or nothing matches', async () => {
  expect(await search()).toMatchObject({ total: 5, when: null, understood: null });
  expect(await titles({ date, location: 'Atlantide' })).toEqual([]);
  expect(await titles({ date, maxPrice: 1 })).toEqual([]);
  expect(booking.queries).toEqual([]);
});

it.each([
  ['fails', (response) => response.writeHead(503).end()],
  ['hangs up', (response) => response.destroy()],
  ['answers nonsense', (response) => response.end('{"items":[{}]}')],
  ['never finishes its answer', (response) => response.write('{')],
])('lists without times, and says so, when booking %s', async (_, fault) => {
  booking.fault = fault;
  const [found, onMap, sponsored] = await Promise.all([
    search({ date }),
    markers({ date }),
    featured({ category: 'coiffure', date }),
  ]);
  expect(found.when).toMatchObject({
    checked: false,
    notice: 'Les disponibilités n’ont pas pu être vérifiées.',
  });
  expect(found.items.map(({ freeTimes }) => freeTimes)).toEqual(Array(5).fill(undefined));
  expect([onMap.length, sponsored.length]).toEqual([3, 2]);
  expect((await fetch(`${catalogue.url}/readyz`)).status).toBe(200);
});

it('turns the day, its part and the town of a text into filters, over those given', async () => {
  const query = { search: 'samedi matin à Lyon', location: 'Lille', date: '2027-03-02' };
  expect(await search({ ...query, sort: 'price' })).toMatchObject({
    items: [{ title: 'Frange' }, { title: 'Coupe' }],
    understood: { search: '', date, dayPart: 'morning', location: 'Lyon' },
    place: { label: 'Lyon' },
  });
  expect(await titles({ search: 'coiffeur demain après-midi à Lille' })).toEqual(['Balayage']);
  expect(booking.queries.at(-1)).toMatchObject({ date: '2027-03-02', dayPart: 'afternoon' });
});

it('counts days from the date that it is at the place', async () => {
  catalogue.setClock('2027-03-01T23:30:00Z');
  const dayOf = async (text: string) => (await search({ search: text })).understood.date;
  expect(await dayOf('ce soir')).toBe('2027-03-02');
  expect(await dayOf('ce soir à Fort-de-France')).toBe('2027-03-01');
});

it('still finds a salon whose name holds such a word', async () => {
  expect(await titles({ search: 'petit matin' })).toEqual(['Brushing']);
  expect(await titles({ search: '"Dimanche"' })).toEqual(['Balayage']);
  expect(booking.queries).toEqual([]);
});

it('refuses a day or a part that does not exist', async () => {
  for (const query of [{ date: '2027-02-30' }, { date: 'samedi' }, { dayPart: 'nuit' }]) {
    const { body } = await catalogue.call(routes.searchServices, { query });
    expect(Object.keys(body.errors)).toEqual(Object.keys(query));
  }
});

it('checks 300 candidates, which one long menu cannot fill, and says there may be more', async () => {
  await catalogue.sql(
    `INSERT INTO catalogue.search_entry
     SELECT (jsonb_populate_record(entry, jsonb_build_object('service_id', gen_random_uuid()))).*
     FROM catalogue.search_entry entry, generate_series(1, 300) WHERE price_cents = 2000`,
  );
  const query = { date, sort: 'price' };
  expect(await search(query)).toMatchObject({
    items: ['Frange', 'Coupe', 'Balayage'].map((title) => ({ title })),
    totalIsApproximate: true,
  });
  expect(booking.queries.map(({ serviceIds }) => serviceIds.length)).toEqual([300]);
  expect(await markers(query)).toEqual([
    ['Atelier Canut', 2],
    ['Dimanche', 1],
  ]);
});
