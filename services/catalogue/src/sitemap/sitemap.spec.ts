import { adminBlogRoutes, sitemapRoutes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const route = sitemapRoutes.listSitemapEntries;
const list = (section, page = 1) => catalogue.ok(route, { params: { section }, query: { page } });
const pathsOf = async (section) => (await list(section)).items.map(({ path }) => path);

it('lists the listed establishments and their published services, and nothing else', async () => {
  const shown = await openSalon({ name: 'Visible' });
  const hidden = await openSalon({ name: 'Caché' });
  const { id } = await publish(shown);
  await publish(shown, { status: 'draft' });
  await publish(hidden);
  await catalogue.dataSource.query(
    'UPDATE catalogue.establishment SET listed = false WHERE id = $1',
    [hidden.providerId],
  );

  expect(await pathsOf('establishments')).toEqual([
    expect.stringMatching(/^\/etablissements\/visible/),
  ]);
  expect(await pathsOf('services')).toEqual([`/services/${id}`]);
  expect(await list('services', 2)).toMatchObject({ items: [], total: 1 });
});

it('lists published articles, and no draft', async () => {
  const as = await catalogue.tokens.user({ role: 'admin' });
  for (const status of ['draft', 'published']) {
    const body = { title: 'Titre', slug: status, content: 'Texte', category: 'conseils', status };
    await catalogue.ok(adminBlogRoutes.createPost, { as, body });
  }
  expect((await list('articles')).items).toEqual([
    { path: '/blog/published', modifiedAt: expect.stringMatching(/^2027-03-01T/) },
  ]);
});

it('refuses bad input', async () => {
  await expectBadInputRefused(catalogue, route, {
    params: { section: 'services' },
    query: { page: 1 },
  });
});
