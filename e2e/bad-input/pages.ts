import { searchRoutes, type Route } from '@belle-heure/contracts';
import { z } from 'zod';
import { ANYONE } from '../access/outcomes';
import { site } from '../access/people';
import type { Prepare, Table } from '../access/table';

const [text, id, day] = [z.string(), z.uuid(), z.iso.date()];
const optional = (fields: z.ZodRawShape): z.ZodObject => z.object(fields).partial();

const page = (path: string, parts: Pick<Route, 'params' | 'query'>): Route => ({
  method: 'GET',
  path,
  summary: 'A page',
  access: 'public',
  ...parts,
});

const VISIT = { with: text, staff: id, slot: z.iso.datetime(), wait: day, waitStaff: id };
const LISTS = { tab: z.enum(['avis']), sort: z.enum(['recent']), page: z.int() };

/** What the shell renders from its address, described like routes so as to be varied like them. */
export const PAGE_ROUTES: Route[] = [
  page('/:path', { params: z.object({ path: text }) }),
  page('/services', {
    query: searchRoutes.searchServices.query.safeExtend({ view: z.enum(['map']).optional() }),
  }),
  page('/coiffeurs', { query: optional({ location: text, page: z.int() }) }),
  page('/estheticiennes', { query: optional({ search: text }) }),
  page('/services/:id', { params: z.object({ id }), query: optional({ ...VISIT, ...LISTS }) }),
  page('/etablissements/:slug', { params: z.object({ slug: text }), query: optional(LISTS) }),
  page('/blog', { query: optional({ category: text, tag: text, page: z.int() }) }),
  page('/blog/:slug', { params: z.object({ slug: text }) }),
  page('/auth', { query: optional({ next: text, ref: text, step: z.int() }) }),
  page('/sitemap-services-:page.xml', { params: z.object({ page: z.int() }) }),
  page('/assets/shell/v1/:file', { params: z.object({ file: text }) }),
];

const at = (value: string): [typeof ANYONE, Prepare] => [ANYONE, () => ({ at: value })];

export const PAGES: Table = {
  'GET /{path}': at('about'),
  'GET /services': ANYONE,
  'GET /coiffeurs': ANYONE,
  'GET /estheticiennes': ANYONE,
  'GET /services/{id}': [ANYONE, ({ serviceId }) => ({ at: serviceId })],
  'GET /etablissements/{slug}': [
    ANYONE,
    async ({ salon }) => ({
      at: (await site.call<{ slug: string }>(`GET /api/catalogue/establishments/${salon.id}`)).slug,
    }),
  ],
  'GET /blog': ANYONE,
  'GET /blog/{slug}': [
    ANYONE,
    async () => {
      const posts = await site.call<{ items: { slug: string }[] }>('GET /api/catalogue/blog/posts');
      return { at: posts.items[0]!.slug };
    },
  ],
  'GET /auth': ANYONE,
  'GET /sitemap-services-{page}.xml': at('1'),
  'GET /assets/shell/v1/{file}': [ANYONE, () => ({ at: 'main.js', tolerated: 'not_found' })],
};
