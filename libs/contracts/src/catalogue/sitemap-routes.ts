import { z } from 'zod';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';

export const SITEMAP_SECTIONS = ['establishments', 'services', 'articles'] as const;
export type SitemapSection = (typeof SITEMAP_SECTIONS)[number];

export const SITEMAP_PAGE_SIZE = 2000;

const entrySchema = z.object({ path: z.string(), modifiedAt: z.string().nullable() });
export type SitemapEntry = z.infer<typeof entrySchema>;

export const sitemapRoutes = {
  listSitemapEntries: route({
    method: 'GET',
    path: '/api/catalogue/sitemap/:section',
    summary: 'The addresses of the public pages of one kind, oldest first',
    access: 'public',
    params: z.object({ section: z.enum(SITEMAP_SECTIONS) }),
    query: z.object({ page: paging(SITEMAP_PAGE_SIZE).page }),
    response: pageOf(entrySchema),
  }),
};
