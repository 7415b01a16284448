import { catalogueRoutes, routesByService, searchRoutes } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();

/** Homes of one commune, up to 2.5 km apart, that share a public point. */
const HOMES = [
  { street: '3 impasse Secrète', position: { latitude: 45.75123, longitude: 4.83123 } },
  { street: '88 allée Discrète', position: { latitude: 45.76876, longitude: 4.84876 } },
  { street: '14 cours Caché', position: { latitude: 45.76543, longitude: 4.83321 } },
];
const ELSEWHERE = { street: '1 quai Lointain', position: { latitude: 45.78, longitude: 4.82 } };

/** From each home, circles that would tell it from the others; and its street's name. */
const PROBES = HOMES.flatMap(({ street, position: { latitude, longitude } }) => [
  ...[1, 1.1, 2].map((radius) => ({ near: `${latitude},${longitude}`, radius, sort: 'distance' })),
  { search: street, q: street },
  { location: `${street} 69002 Lyon` },
]);

const PUBLIC_READS = Object.entries(routesByService.catalogue).filter(
  ([, { access, method, path }]) =>
    access === 'public' && method === 'GET' && !path.includes('/newsletter/'),
);

it('tells neither a visitor nor another service where a home-based professional lives', async () => {
  const owner = await openSalon({ types: ['domicile'] });
  const { providerId } = owner;
  const service = await publish(owner, { category: 'domicile' });
  await catalogue.receive('billing.placement.changed', {
    id: randomUUID(),
    version: 1,
    state: {
      providerId,
      scope: 'city',
      target: '69123',
      startsAt: '2027-03-01T00:00:00Z',
      endsAt: '2027-04-01T00:00:00Z',
    },
  });

  async function seenWhenLivingAt({ street, position }) {
    const body = { address: { street, postcode: '69002', city: 'Lyon' }, position };
    const { slug } = await catalogue.ok(catalogueRoutes.updateOwnEstablishment, {
      as: owner,
      body,
    });
    const seen = {};
    for (const [name, route] of PUBLIC_READS) {
      const id = name === 'getService' ? service.id : providerId;
      const params = { id, slug, section: 'establishments', width: 320 };
      seen[name] = [];
      for (const query of route.query ? [{}, { location: 'Lyon' }, ...PROBES] : [{}]) {
        const reply = await catalogue.call(route, { params, query });
        seen[name].push(reply.code ?? reply.body);
      }
    }
    // Booking draws its zone from this event alone, so its refusals can tell no more than it does.
    const events = await catalogue.published('catalogue.establishment.changed', providerId);
    return { ...seen, event: events.at(-1).state };
  }

  const first = await seenWhenLivingAt(HOMES[0]);
  for (const home of HOMES.slice(1)) expect(await seenWhenLivingAt(home)).toEqual(first);
  expect(JSON.stringify([first.event, first.getEstablishmentPage])).not.toMatch(/Secrète|\.75123/);

  const moved = await seenWhenLivingAt(ELSEWHERE);
  for (const name of ['searchServices', 'listMarkers', 'getEstablishment', 'event']) {
    expect(moved[name]).not.toEqual(first[name]);
  }
  for (const name of ['getService', 'listFeatured', 'listSitemapEntries']) {
    expect(JSON.stringify(first[name])).toContain(first.getEstablishment[0].slug);
  }
});

it.each([
  [{ workplaceType: 'chez-moi', workLocation: 'sur-place' }, true],
  [{ workplaceType: 'aucun' }, true],
  [{ workLocation: 'a-domicile' }, true],
  [{ workLocation: 'a-domicile', workplaceType: 'local' }, false],
  [{ workLocation: 'les-deux' }, false],
  [{}, false],
])('takes %j as a home: %s, until the owner says otherwise', async (practice, hidden) => {
  const as = await openSalon({ types: ['coiffure', 'domicile'], ...practice });
  await publish(as);
  const { street, position } = HOMES[0];
  const address = { street, postcode: '69002', city: 'Lyon' };

  async function seenAfter(body) {
    const own = await catalogue.ok(catalogueRoutes.updateOwnEstablishment, { as, body });
    const page = await catalogue.ok(catalogueRoutes.getEstablishment, { params: { id: own.id } });
    const markers = await catalogue.ok(searchRoutes.listMarkers, { query: { provider: own.id } });
    return [own.privateAddress, page.address.street, JSON.stringify(markers).includes('.75123')];
  }
  const expected = (isHidden) => (isHidden ? [true, null, false] : [false, street, true]);

  expect(await seenAfter({ address, position })).toEqual(expected(hidden));
  expect(await seenAfter({ privateAddress: !hidden })).toEqual(expected(!hidden));
});
