import {
  catalogueRoutes as routes,
  searchRoutes,
  DEFAULT_DYNAMIC_PRICING,
} from '@belle-heure/contracts';
import { describeServiceBasics, expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest, CUT } from '../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();

describeServiceBasics(catalogue);

it('lists the four categories by name', async () => {
  const { items } = await catalogue.ok(routes.listCategories);
  expect(items.map(({ slug }) => slug)).toEqual(['domicile', 'barbier', 'coiffure', 'institut']);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await openSalon();
  const { id } = await publish(as);
  const service = {
    ...CUT,
    durationMinutes: 45,
    location: 'Au salon',
    category: 'coiffure',
    subTypes: ['femme'],
    status: 'published',
    dynamicPricing: DEFAULT_DYNAMIC_PRICING,
    staffIds: [as.staffId],
    cleanUpMinutes: 10,
    waiting: { afterMinutes: 10, minutes: 20 },
    atHome: true,
  };
  const establishment = {
    name: 'Salon',
    types: ['barbier'],
    bio: 'Bienvenue',
    address: { street: '2 rue Neuve', postcode: '59000', city: 'Lille' },
    position: { latitude: 50.6, longitude: 3.06 },
    phone: '0199001234',
    email: 'a@test.example',
    website: 'salon.example',
  };
  const query = {
    search: 'coupe',
    location: 'Lyon',
    category: 'coiffure',
    minPrice: '10',
    maxPrice: '28,50',
    provider: as.providerId,
    page: 1,
  };

  for (const [route, request] of [
    [searchRoutes.searchServices, { query: { ...query, sort: 'price', subTypes: 'femme' } }],
    [searchRoutes.listMarkers, { query: { near: '45.7,4.8', radius: 5 } }],
    [searchRoutes.suggestPlaces, { query: { q: 'lyon' } }],
    [searchRoutes.listFeatured, { query: { location: 'Lyon', category: 'barbier' } }],
    [searchRoutes.getEstablishmentPage, { params: { slug: 'salon-d-essai-lyon' } }],
    [routes.getService, { params: { id } }],
    [routes.getEstablishment, { params: { id: as.providerId } }],
    [routes.updateOwnEstablishment, { as, body: establishment }],
    [routes.listOwnServices, { as, query: { status: 'draft', pageSize: 5 } }],
    [routes.createService, { as, body: service }],
    [routes.updateService, { as, params: { id }, body: service }],
    [routes.deleteService, { as, params: { id } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
