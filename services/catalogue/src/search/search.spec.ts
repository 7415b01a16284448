import { catalogueRoutes as routes } from '@belle-heure/contracts';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish, search } = catalogueUnderTest();
const titles = async (query) => (await search(query)).items.map(({ title }) => title);

let lyon;

beforeAll(async () => {
  lyon = await openSalon({ name: 'Atelier Canut' });
  const address = { street: '1 rue Haute', postcode: '42000', city: 'Saint-Étienne' };
  const stEtienne = await openSalon({ name: 'Institut Rose', address });
  for (const [minute, owner, title, priceCents, category] of [
    [10, lyon, 'Coupe femme', 4500, 'coiffure'],
    [11, lyon, 'Taille de barbe', 1850, 'barbier'],
    [12, stEtienne, 'Épilation des sourcils', 1200, 'institut'],
  ]) {
    catalogue.setClock(`2027-03-01T07:${minute}:00Z`);
    await publish(owner, { title, priceCents, category });
  }
  await publish(lyon, { title: 'Coupe en préparation', status: 'draft' });
});

it('lists published services, newest first, a page at a time', async () => {
  expect(await titles()).toEqual(['Épilation des sourcils', 'Taille de barbe', 'Coupe femme']);
  expect(await search({ page: 2, pageSize: 2 })).toMatchObject({
    total: 3,
    page: 2,
    pageSize: 2,
    items: [{ title: 'Coupe femme', provider: { id: lyon.providerId, name: 'Atelier Canut' } }],
  });
  expect(await search({ page: 9 })).toMatchObject({ total: 3, items: [] });
});

it.each([
  [{ search: 'COUPES' }, ['Coupe femme']],
  [{ search: 'epilation' }, ['Épilation des sourcils']],
  [{ search: 'canut' }, ['Taille de barbe', 'Coupe femme']],
  [{ category: 'barbier' }, ['Taille de barbe']],
  [{ minPrice: '18,50', maxPrice: '18.5' }, ['Taille de barbe']],
  [{ maxPrice: '999999999', minPrice: '20' }, ['Coupe femme']],
  [{ location: 'st etienne' }, ['Épilation des sourcils']],
  [{ location: '42000' }, ['Épilation des sourcils']],
  [{ location: ' LYON ', search: 'barbe', category: '' }, ['Taille de barbe']],
  [{ location: 'Paris' }, []],
])('finds %j', async (query, expected) => {
  expect(await titles(query)).toEqual(expected);
});

it.each([`'); DROP TABLE service; --`, '100%_', 'a & !b | (c:*', '\\', '💇'])(
  'treats %j as plain text',
  async (text) => {
    expect(await titles({ search: text, location: text })).toEqual([]);
  },
);

it('hides an establishment that is not listed', async () => {
  const owner = await openSalon();
  const { id } = await publish(owner);
  await catalogue.sql('UPDATE catalogue.establishment SET listed = false WHERE id = $1', [
    owner.providerId,
  ]);
  expect(await titles({ provider: owner.providerId })).toEqual([]);
  expect((await catalogue.call(routes.getService, { params: { id } })).status).toBe(404);
  expect((await catalogue.ok(routes.listOwnServices, { as: owner })).total).toBe(1);
});
