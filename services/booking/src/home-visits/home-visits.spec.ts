import {
  bookingClientRoutes,
  bookingLinkRoutes,
  homeVisitRoutes as routes,
} from '@belle-heure/contracts';
import {
  expectBadInputRefused,
  GeocoderStandIn,
  openSealed,
  serviceUnderTest,
} from '@belle-heure/testing';
import { ESTABLISHMENT, openSalon, paris } from '../../test/salon';
import { bookingService } from '../definition';

const CENTRE = { latitude: 45.76, longitude: 4.84 };
const SETTINGS = { radiusKm: 10, travelMinutes: 20, feeCents: 500 };

const NEAR = { street: '5 rue Racine', postcode: '69100', city: 'Villeurbanne' };
const NEAR_POSITION = { latitude: 45.768, longitude: 4.882 };
/** 14 km away, in a commune whose centre is inside the zone. */
const FAR = { street: '9 chemin Lointain', postcode: '69150', city: 'Décines-Charpieu' };

const geocoder = new GeocoderStandIn([
  { label: '5 rue Racine 69100 Villeurbanne', citycode: '69266', ...NEAR_POSITION },
  {
    label: '9 chemin Lointain 69150 Décines-Charpieu',
    citycode: '69275',
    latitude: 45.76,
    longitude: 5.0205,
  },
  { label: '1 rue Homonyme 38200 Vienne', citycode: '69382', ...CENTRE },
]);
const environment = {};
beforeAll(async () => void (environment.GEOCODER_URL = await geocoder.start()));
afterAll(() => geocoder.stop());
const booking = serviceUnderTest(bookingService, environment);

const morning = (times) => times.filter((time) => time < '12:00');

async function travellingSalon({ settings = SETTINGS, establishment = {} } = {}) {
  const address = { ...ESTABLISHMENT.address, street: null };
  const salon = await openSalon(booking, {
    establishment: { address, position: CENTRE, ...establishment },
  });
  const save = (body) => booking.call(routes.saveHomeVisitSettings, { as: salon.owner, body });
  if (settings) expect((await save(settings)).status).toBe(200);
  const nails = await salon.addService({ category: 'domicile', durationMinutes: 60 });
  const homeVisit = { address: NEAR, accessNotes: 'Code 4521B' };
  const atHome = { serviceIds: [nails], homeVisit };
  async function check(place) {
    const request = { params: { id: salon.id }, body: { address: place } };
    return (await booking.call(routes.checkAddress, request)).code ?? 'served';
  }
  return { ...salon, nails, atHome, save, check };
}

describe('travel', () => {
  it('puts the next start at 10:30 after a visit that ends at 10:00, counted once', async () => {
    const salon = await travellingSalon();
    await salon.book('03-09 09:00', salon.atHome);
    expect((await salon.times('03-09', { serviceIds: salon.nails }))[0]).toBe('10:30');
    expect((await salon.times('03-09'))[0]).toBe('10:30');
    expect((await salon.request('03-09 10:15', { staffId: salon.a })).status).toBe(409);
  });

  it('is kept before a home visit too, whichever was booked first', async () => {
    const salon = await travellingSalon();
    await salon.book('03-09 11:00', salon.atHome);
    expect(morning(await salon.times('03-09')).at(-1)).toBe('10:00');
    await salon.book('03-10 09:00');
    expect((await salon.times('03-10', { serviceIds: salon.nails }))[0]).toBe('10:00');
  });

  it('leaves no gap during a wait at the client’s', async () => {
    const salon = await travellingSalon({ settings: { ...SETTINGS, travelMinutes: 0 } });
    const waiting = { afterMinutes: 30, minutes: 45 };
    const colour = await salon.addService({ atHome: true, durationMinutes: 105, waiting });
    await salon.book('03-09 09:00', { ...salon.atHome, serviceIds: [colour] });
    expect((await salon.times('03-09'))[0]).toBe('10:45');
  });

  it('must still be free for a cancelled visit to be revived', async () => {
    const salon = await travellingSalon();
    const visit = await salon.book('03-09 10:00', salon.atHome);
    await salon.setStatus(visit, 'cancelled');
    const cut = await salon.book('03-09 09:30');
    expect((await salon.setStatus(visit, 'confirmed')).status).toBe(409);
    await salon.setStatus(cut, 'cancelled');
    expect((await salon.setStatus(visit, 'confirmed')).status).toBe(200);
    expect((await salon.setStatus(cut, 'confirmed')).status).toBe(409);
  });
});

describe('a booking at home', () => {
  it('adds the fee once and undiscounted, on the slot and in the total', async () => {
    const salon = await travellingSalon();
    const dynamicPricing = { enabled: true, discountPercentage: 50, minHoursBefore: 72 };
    const serviceIds = [salon.nails, await salon.addService({ atHome: true, dynamicPricing })];
    const query = { serviceIds: serviceIds.join(), from: '2027-03-02', to: '2027-03-02' };
    const { homeVisit, days } = await booking.ok(bookingClientRoutes.getAvailability, { query });
    expect(homeVisit).toEqual({ radiusKm: 10, feeCents: 500 });
    expect(days[0].slots[0]).toMatchObject({ priceCents: 4700, referencePriceCents: 6100 });
    const made = await salon.book('03-02 09:00', { ...salon.atHome, serviceIds });
    expect(made).toMatchObject({ totalCents: 4700, homeVisit: { feeCents: 500 } });
  });

  it('shows the address to its client and salon, and keeps door codes out of mails', async () => {
    const salon = await travellingSalon();
    const made = await salon.book('03-09 09:00', salon.atHome);
    const place = { address: NEAR, accessNotes: 'Code 4521B', feeCents: 500 };
    expect(made.homeVisit).toEqual(place);
    const forSalon = { ...place, position: NEAR_POSITION, travelMinutes: 20 };
    expect((await salon.read(made)).homeVisit).toEqual(forSalon);

    const [{ state }] = await booking.published('booking.booking.changed', made.id);
    expect(state.homeVisit).toEqual({ address: NEAR, feeCents: 500 });
    const headers = { 'x-booking-token': await openSealed(state.sealedLinkToken) };
    const linked = await booking.ok(bookingLinkRoutes.getLinkedBooking, { headers });
    expect(linked.homeVisit).toEqual({ ...place, accessNotes: null });
    expect(await booking.sql(`SELECT FROM pgboss.job WHERE data::text LIKE '%4521B%'`)).toEqual([]);
    expect(booking.logs.join()).not.toMatch(/Racine|4521B/);
  });

  it('keeps its address, fee and travel when moved after the settings changed', async () => {
    const salon = await travellingSalon();
    const { id, client: as, homeVisit } = await salon.book('03-09 09:00', salon.atHome);
    await salon.save({ radiusKm: 1, travelMinutes: 0, feeCents: 900 });
    const body = { startsAt: paris('03-10 09:00'), expectedPriceCents: 3300 };
    const moved = await booking.ok(bookingClientRoutes.moveBooking, { as, params: { id }, body });
    expect(moved).toMatchObject({ homeVisit, totalCents: 3300 });
    expect((await salon.times('03-10'))[0]).toBe('10:30');
  });

  it('needs an address once the salon has settings, or the service says so', async () => {
    const salon = await travellingSalon({ settings: null });
    const explicit = await salon.addService({ atHome: true });
    const errorsOf = async (more) => (await salon.request('03-09 14:00', more)).body.errors;
    const refused = { homeVisit: [expect.any(String)] };
    const bare = await salon.book('03-09 09:00', { serviceIds: [salon.nails] });
    expect(bare).toMatchObject({ homeVisit: null, totalCents: 2800 });
    expect(await errorsOf({ serviceIds: [explicit] })).toEqual(refused);
    await salon.book('03-09 10:00', { serviceIds: [explicit], homeVisit: { address: FAR } });

    await salon.save(SETTINGS);
    expect(await errorsOf({ serviceIds: [salon.nails] })).toEqual(refused);
    expect(await errorsOf({ homeVisit: { address: NEAR } })).toEqual(refused);
    const mixed = { ...salon.atHome, serviceIds: [salon.nails, salon.cut] };
    expect((await salon.request('03-09 14:00', mixed)).code).toBe('mixed_places');
    const onSite = await salon.addService({ category: 'domicile', atHome: false });
    expect((await salon.book('03-09 14:00', { serviceIds: [onSite] })).totalCents).toBe(2800);
  });
});

describe('the zone', () => {
  it('refuses an address 14 km away from 10, whatever position is claimed for it', async () => {
    const salon = await travellingSalon();
    expect([await salon.check(NEAR), await salon.check(FAR)]).toEqual(['served', 'outside_zone']);
    const homeVisit = { address: { ...FAR, position: CENTRE }, position: CENTRE };
    const reply = await salon.request('03-09 09:00', { ...salon.atHome, homeVisit });
    expect(reply).toMatchObject({ status: 422, code: 'outside_zone' });
    expect(await salon.count()).toBe(0);
    await salon.save({ ...SETTINGS, radiusKm: 15 });
    expect(await salon.check(FAR)).toBe('served');
  });

  it('refuses a place that does not exist, and is not misled by a street elsewhere', async () => {
    const salon = await travellingSalon();
    const nowhere = { street: '1 rue Perdue', postcode: '96000', city: 'Atlantide' };
    expect(await salon.check(nowhere)).toBe('address_not_found');
    const namesake = { street: '1 rue Homonyme', postcode: '38200', city: 'Vienne' };
    expect(await salon.check(namesake)).toBe('outside_zone');
  });

  it('cannot depend on the professional’s own address, which booking never keeps', async () => {
    const salon = await travellingSalon();
    const { accountId, staffId, username } = salon.owner;
    const state = {
      ...ESTABLISHMENT,
      owner: { accountId, staffId, username },
      types: ['domicile'],
      address: { ...ESTABLISHMENT.address, street: '3 impasse Secrète' },
      email: 'ongles@test.example',
      siret: null,
    };
    const before = await booking.contents();
    await booking.receive('identity.provider.registered', { id: salon.id, version: 1, state });
    const after = await booking.contents();
    expect(after).toEqual([{ ...before[0], events: expect.anything() }]);
  });

  it('is not told of an unlisted establishment', async () => {
    const salon = await travellingSalon({ establishment: { listed: false } });
    expect(await salon.check(NEAR)).toBe('establishment_not_found');
  });
});

it('proposes settings, refuses impossible ones, and keeps each establishment’s apart', async () => {
  const salon = await travellingSalon();
  const read = (as) => booking.ok(routes.getHomeVisitSettings, { as });
  const impossible = await salon.save({ radiusKm: 0, travelMinutes: 181, feeCents: -1 });
  expect(Object.keys(impossible.body.errors)).toEqual(Object.keys(SETTINGS));
  const rival = await booking.tokens.professional();
  expect(await read(rival)).toEqual({ ...SETTINGS, feeCents: 0, saved: false });

  const bookedFor = { firstName: 'Léo', lastName: 'Martin' };
  const body = { ...salon.atHome, bookedFor, startsAt: paris('03-09 09:00') };
  for (const [route, request] of [
    [routes.saveHomeVisitSettings, { as: rival, body: { ...SETTINGS, radiusKm: 3 } }],
    [routes.checkAddress, { params: { id: salon.id }, body: { address: NEAR } }],
    [bookingClientRoutes.createBooking, { as: await booking.tokens.user(), body }],
  ]) {
    await expectBadInputRefused(booking, route, request);
  }
  expect(await read(salon.owner)).toEqual({ ...SETTINGS, saved: true });
});

// Last, since the geocoder is then left alone for a while.
it('works to the commune’s precision while the geocoder is down', async () => {
  const salon = await travellingSalon();
  geocoder.fault = (response) => void response.writeHead(503).end();
  const street = '2 rue Inconnue';
  expect(await salon.check({ street, postcode: '38200', city: 'Vienne' })).toBe('outside_zone');
  const homeVisit = { address: { ...NEAR, street } };
  const made = await salon.book('03-09 09:00', { ...salon.atHome, homeVisit });
  expect((await salon.read(made)).homeVisit).toMatchObject({ ...homeVisit, position: null });
});
