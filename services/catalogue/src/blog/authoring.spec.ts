import {
  adminBlogRoutes as routes,
  auditRoutes,
  blogRoutes,
  MAX_ARTICLE_LENGTH,
} from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue } = catalogueUnderTest();
const admin = () => catalogue.tokens.user({ role: 'admin' });
const ok = async (route, request = {}) => catalogue.ok(route, { as: await admin(), ...request });
const call = async (route, request) => catalogue.call(route, { as: await admin(), ...request });
const write = (fields = {}) =>
  ok(routes.createPost, {
    body: { title: 'Titre', slug: randomUUID(), content: 'Texte', category: 'conseils', ...fields },
  });
const rewrite = ({ id, ...post }, fields) =>
  call(routes.updatePost, { params: { id }, body: { ...post, ...fields } });
const read = ({ slug }) => catalogue.call(blogRoutes.getArticle, { params: { slug } });
const logged = async (query) =>
  (await ok(auditRoutes.catalogue, { query })).items.map(({ action }) => action).sort();

it('shows an edit at once under the first date, then withdraws and deletes the post', async () => {
  const post = await write({ status: 'published' });
  catalogue.setClock('2027-03-04T09:00:00Z');
  await rewrite(post, { title: 'Revu', slug: 'revu', category: 'business' });
  expect((await read(post)).status).toBe(404);
  expect((await read({ slug: 'revu' })).body).toMatchObject({
    title: 'Revu',
    category: { slug: 'business' },
    publishedAt: post.publishedAt,
  });

  await rewrite(post, { slug: 'revu', status: 'draft' });
  expect((await read({ slug: 'revu' })).status).toBe(404);
  await ok(routes.deletePost, { params: { id: post.id } });
  expect((await rewrite(post, {})).code).toBe('post_not_found');
  expect(await logged({ targetId: post.id })).toEqual([
    'post.deleted',
    'post.edited',
    'post.edited',
    'post.published',
    'post.unpublished',
  ]);
});

it('refuses to edit a post into another’s slug, and logs nothing', async () => {
  const [first, second] = [await write(), await write()];
  const { body } = await rewrite(second, { slug: first.slug });
  expect(body.errors).toEqual({ slug: ['Ce slug est déjà utilisé.'] });
  expect(await logged({ targetId: second.id })).toEqual(['post.created']);
});

it('previews a text exactly as its page shows it', async () => {
  const content = '# Titre\n\n<script>alert(1)</script> [lien](javascript:alert(1)) **gras**';
  const { html } = await ok(routes.previewPost, { body: { content } });
  expect(html).toContain('&lt;script&gt;');
  expect((await read(await write({ content, status: 'published' }))).body.html).toBe(html);
});

it('finds posts whatever the accents, by status and by category', async () => {
  const draft = await write({ title: 'Mèches d’été' });
  const live = await write({ title: 'Meches', category: 'tendances', status: 'published' });
  const found = async (query) =>
    (await ok(routes.listPosts, { query: { search: 'MÈCHES', ...query } })).items;
  expect(await found({})).toHaveLength(2);
  expect(await found({ status: 'draft' })).toEqual([draft]);
  expect(await found({ status: 'published' })).toEqual([live]);
  expect(await found({ category: 'tendances' })).toEqual([live]);
});

it('keeps a renamed category’s posts, and deletes it only once it has none', async () => {
  await ok(routes.createBlogCategory, { body: { name: 'Ongle', slug: 'ongle' } });
  const post = await write({ category: 'ongle', status: 'published' });
  const rename = (slug) =>
    call(routes.updateBlogCategory, { params: { slug: 'ongle' }, body: { name: 'Ongles', slug } });
  expect((await rename('business')).code).toBe('slug_taken');
  await rename('ongles');
  expect((await read(post)).body.category).toEqual({ name: 'Ongles', slug: 'ongles' });
  expect((await ok(routes.listBlogTopics)).categories).toContainEqual(
    expect.objectContaining({ slug: 'ongles', postCount: 1 }),
  );

  const remove = () => call(routes.deleteBlogCategory, { params: { slug: 'ongles' } });
  expect((await remove()).code).toBe('category_in_use');
  await ok(routes.deletePost, { params: { id: post.id } });
  expect([(await remove()).status, (await remove()).status]).toEqual([204, 404]);
  expect(await logged({ search: 'ongle' })).toEqual([
    'blog-category.created',
    'blog-category.deleted',
    'blog-category.edited',
  ]);
});

it('follows a renamed tag on its posts, and takes a deleted one off them', async () => {
  for (const slug of ['hiver', 'soin'])
    await ok(routes.createBlogTag, { body: { name: slug, slug } });
  const { slug: search } = await write({ tags: ['hiver', 'soin'] });
  await ok(routes.updateBlogTag, { params: { slug: 'hiver' }, body: { name: 'Été', slug: 'ete' } });
  expect((await ok(routes.listBlogTopics)).tags).toMatchObject([
    { name: 'Été', postCount: 1 },
    { name: 'soin', postCount: 1 },
  ]);
  await ok(routes.deleteBlogTag, { params: { slug: 'soin' } });
  expect((await ok(routes.listPosts, { query: { search } })).items).toMatchObject([
    { tags: ['ete'] },
  ]);
});

it('refuses bad input, and stores nothing', async () => {
  const as = await admin();
  const { id, title, slug, content, category } = await write();
  const [topic, body] = [{ name: 'Essai', slug: 'essai' }, { reason: 'Doublon' }];
  const named = { slug: topic.slug };
  await ok(routes.createBlogTag, { body: topic });
  await ok(routes.createBlogCategory, { body: topic });
  const query = { search: 'a', status: 'draft', category };
  await expectBadInputRefused(catalogue, routes.listPosts, { as, query });
  // The id is filled in, since one as long as an article would not fit in an address.
  const update = { ...routes.updatePost, path: routes.updatePost.path.replace(':id', id) };
  for (const [route, request] of [
    [routes.previewPost, { body: { content } }],
    [update, { body: { title, slug, content, category } }],
    [routes.deletePost, { params: { id }, body }],
    [routes.updateBlogTag, { params: named, body: topic }],
    [routes.updateBlogCategory, { params: named, body: topic }],
    [routes.deleteBlogTag, { params: named, body }],
    [routes.deleteBlogCategory, { params: named, body }],
  ]) {
    const longest = 'content' in request.body ? MAX_ARTICLE_LENGTH : undefined;
    await expectBadInputRefused(catalogue, route, { as, ...request }, longest);
  }
});
