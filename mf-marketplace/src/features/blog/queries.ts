import type { Article, ArticleSummary, BlogCategory, BlogTag, Page } from '@belle-heure/contracts';
import { ApiError, useApi, type ApiOptions } from '@belle-heure/remote-kit';
import { useSuspenseQuery } from '@tanstack/react-query';

type ArticlesQuery = ApiOptions<'GET /api/catalogue/blog/posts'>['query'];

/** What an admin has just published or edited shows on the next visit, or on coming back to the tab. */
const ALWAYS_CURRENT = { staleTime: 0 };

/** An address that names nothing is an answer to render; only an outage throws. */
function nullIfUnknown(error: unknown): null {
  if (error instanceof ApiError && [400, 404, 414].includes(error.status)) return null;
  throw error;
}

export function useArticles(query: ArticlesQuery): Page<ArticleSummary> | null {
  const api = useApi();
  return useSuspenseQuery({
    ...ALWAYS_CURRENT,
    queryKey: ['articles', query],
    queryFn: () => api('GET /api/catalogue/blog/posts', { query }).catch(nullIfUnknown),
  }).data;
}

export function useArticle(slug: string): Article | null {
  const api = useApi();
  return useSuspenseQuery({
    ...ALWAYS_CURRENT,
    queryKey: ['article', slug],
    queryFn: () =>
      api('GET /api/catalogue/blog/posts/:slug', { params: { slug } }).catch(nullIfUnknown),
  }).data;
}

export function useBlogTopics(): { categories: BlogCategory[]; tags: BlogTag[] } {
  const api = useApi();
  return useSuspenseQuery({
    ...ALWAYS_CURRENT,
    queryKey: ['blog-topics'],
    queryFn: async () => {
      const [categories, tags] = await Promise.all([
        api('GET /api/catalogue/blog/categories'),
        api('GET /api/catalogue/blog/tags'),
      ]);
      return { categories: categories.items, tags: tags.items };
    },
  }).data;
}
