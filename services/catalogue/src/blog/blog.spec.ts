import { adminBlogRoutes, blogRoutes, MAX_ARTICLE_LENGTH } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';
import { plain } from '../../test/pictures';

const routes = { ...blogRoutes, ...adminBlogRoutes };
const { catalogue } = catalogueUnderTest({ PUBLIC_URL: 'https://site.example' });
const admin = () => catalogue.tokens.user({ role: 'admin' });
const asAdmin = async (route, request) => catalogue.call(route, { as: await admin(), ...request });
const draft = (fields = {}) => ({
  title: 'Un titre',
  slug: randomUUID(),
  content: 'Un texte.',
  category: 'conseils',
  ...fields,
});
const write = async (fields = {}) =>
  catalogue.ok(routes.createPost, { as: await admin(), body: draft(fields) });
const read = ({ slug }) => catalogue.ok(routes.getArticle, { params: { slug } });
const publishAndRead = async (fields) => read(await write({ ...fields, status: 'published' }));
const slugsOf = async (query) =>
  (await catalogue.ok(routes.listArticles, { query })).items.map(({ slug }) => slug);

it('starts with five categories, and puts an added one after them', async () => {
  await asAdmin(routes.createBlogCategory, { body: { name: 'Actualités', slug: 'actualites' } });
  const { items } = await catalogue.ok(routes.listBlogCategories);
  expect(items.map(({ name }) => name).join()).toBe(
    'Tendances,Business,Conseils,Interviews,Événements,Actualités',
  );
});

it('shows a draft to admins alone until it is published, and keeps its first date', async () => {
  const post = await write({ category: 'interviews' });
  const params = { id: post.id, slug: post.slug };
  expect((await catalogue.call(routes.getArticle, { params })).code).toBe('post_not_found');
  expect(await slugsOf({ category: 'interviews' })).toEqual([]);
  expect((await asAdmin(routes.listPosts, {})).body.items).toContainEqual({
    ...post,
    status: 'draft',
  });

  for (const instant of ['2027-03-02T09:00:00.000Z', '2027-03-05T09:00:00.000Z']) {
    catalogue.setClock(instant);
    await asAdmin(routes.publishPost, { params });
  }
  expect(await read(post)).toMatchObject({
    author: 'La rédaction',
    category: { name: 'Interviews' },
    publishedAt: expect.stringMatching(/^2027-03-02T/),
  });
  expect((await asAdmin(routes.publishPost, { params: { id: randomUUID() } })).status).toBe(404);
});

it('lists by category or tag, newest first, a page at a time', async () => {
  const tag = { name: 'Été', slug: 'ete' };
  await asAdmin(routes.createBlogTag, { body: tag });
  for (const day of [2, 3, 4]) {
    catalogue.setClock(`2027-03-0${day}T09:00:00Z`);
    const tags = day === 3 ? [] : ['ete', 'ete'];
    await write({ slug: `jour-${day}`, category: 'business', tags, status: 'published' });
  }
  expect(await slugsOf({ category: 'business', pageSize: 2 })).toEqual(['jour-4', 'jour-3']);
  expect(await slugsOf({ category: 'business', pageSize: 2, page: 2 })).toEqual(['jour-2']);
  expect(await slugsOf({ tag: 'ete' })).toEqual(['jour-4', 'jour-2']);
  expect((await read({ slug: 'jour-2' })).tags).toEqual([tag]);
  expect((await catalogue.ok(routes.listBlogTags)).items).toEqual([tag]);
});

it('keeps the original date of an imported article', async () => {
  const publishedAt = '2026-05-04T08:00:00.000Z';
  expect(await publishAndRead({ publishedAt })).toMatchObject({ publishedAt });
});

it('keeps French punctuation on the line of its word', async () => {
  const { title } = await publishAndRead({ title: 'Barbe : « huile » ou baume ?' });
  expect(title).toBe('Barbe\u00a0: «\u00a0huile\u00a0» ou baume\u00a0?');
});

it('renders Markdown below the page’s own title', async () => {
  const { html } = await publishAndRead({ content: '# Titre\n\n**Gras** et [lien](/barbiers)' });
  expect(html).toBe(
    '<h2>Titre</h2>\n<p><strong>Gras</strong> et <a href="/barbiers">lien</a></p>\n',
  );
});

it.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[lien](javascript:alert(1))',
  '[lien](JaVa&#115;cript:alert(1))',
  '<javascript:alert(1)>',
  '![image](data:image/png;base64,AAAA)',
])('keeps %s as text', async (content) => {
  expect((await publishAndRead({ content })).html).toMatch(/^<p>[^<]+<\/p>\n$/);
});

it('shows a picture that an admin uploaded, and refuses what is none', async () => {
  const file = await plain(40, 30).png().toBuffer();
  const { url } = (await asAdmin(routes.addBlogImage, { file })).body;
  const { imagePath } = await publishAndRead({ featuredImage: url });
  const picture = await fetch(`http://127.0.0.1:${catalogue.running.port}${imagePath}`);
  expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/webp']);
  const refused = await asAdmin(routes.addBlogImage, { file: Buffer.from('Un texte.') });
  expect(refused.code).toBe('unreadable_image');
  expect(
    await catalogue.sql(
      `SELECT subject FROM catalogue.audit_entry WHERE action = 'blog-image.added'`,
    ),
  ).toEqual([{ subject: imagePath }]);
});

it.each([
  ['https://site.example/photos/a.webp', '/photos/a.webp'],
  ['https://site.example//ailleurs.example/a.jpg', null],
  ['https://ailleurs.example/a.jpg', null],
])('offers the image %s as %s', async (featuredImage, imagePath) => {
  expect(await publishAndRead({ featuredImage })).toMatchObject({ imagePath });
});

it('refuses a taken slug, by its field', async () => {
  const body = { ...draft(), name: 'Un nom' };
  for (const route of [routes.createPost, routes.createBlogCategory, routes.createBlogTag]) {
    const replies = await Promise.all([asAdmin(route, { body }), asAdmin(route, { body })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(replies.find(({ status }) => status === 409)?.body.errors).toEqual({
      slug: ['Ce slug est déjà utilisé.'],
    });
  }
});

it.each([
  { category: 'inconnue' },
  { tags: ['inconnu'] },
  { slug: 'Un Slug' },
  { publishedAt: '2030-01-01T00:00:00Z' },
  { featuredImage: 'javascript:alert(1)' },
])('names the field that is wrong in %j', async (fields) => {
  const { body } = await asAdmin(routes.createPost, { body: draft(fields) });
  expect(Object.keys(body.errors)).toEqual(Object.keys(fields));
});

it('lets neither a client nor a professional write', async () => {
  for (const as of [await catalogue.tokens.user(), await catalogue.tokens.professional()]) {
    expect((await catalogue.call(routes.createPost, { as, body: draft() })).status).toBe(403);
  }
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  const { id, slug } = await write({ status: 'published' });
  const label = { name: 'Soins', slug: 'soins' };
  for (const [route, request] of [
    [routes.listArticles, { query: { category: 'conseils', tag: 'soins', page: 1 } }],
    [routes.getArticle, { params: { slug } }],
    [routes.createBlogTag, { as, body: label }],
    [routes.createBlogCategory, { as, body: { ...label, description: 'Pour la peau' } }],
    [routes.listPosts, { as, query: { page: 1 } }],
    [routes.publishPost, { as, params: { id } }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
  const body = draft({
    excerpt: 'Un résumé',
    tags: ['soins'],
    author: 'Zoé',
    featuredImage: 'https://site.example/a.jpg',
  });
  await expectBadInputRefused(catalogue, routes.createPost, { as, body }, MAX_ARTICLE_LENGTH);
});
