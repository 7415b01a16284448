import { adminBlogRoutes } from '@belle-heure/contracts';
import type { Caller } from './caller';
import { ARTICLE_TAGS, ARTICLES } from './content/articles';

const DAY_MS = 86_400_000;
const DAYS_BETWEEN_ARTICLES = 9;

export async function publishArticles(admin: Caller, now: Date): Promise<void> {
  for (const body of ARTICLE_TAGS) await admin.call(adminBlogRoutes.createBlogTag, { body });
  for (const [index, { blocks, ...article }] of ARTICLES.entries()) {
    const daysAgo = 2 + index * DAYS_BETWEEN_ARTICLES;
    const publishedAt = new Date(now.getTime() - daysAgo * DAY_MS).toISOString();
    await admin.call(adminBlogRoutes.createPost, {
      body: { ...article, content: blocks.join('\n\n'), status: 'published', publishedAt },
    });
  }
}
