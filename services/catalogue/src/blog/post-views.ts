import type { AdminPost, ArticleSummary } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import type { Post } from './post.entity';

const WORDS_PER_MINUTE = 200;

export function postNotFound(): ApiError {
  return new ApiError(404, 'post_not_found', 'Cet article n’existe pas.');
}

/** Browsers load this site's images only, so one from another host would show as broken. */
function pathOnSite(address: string | null, siteUrl: string): string | null {
  if (!address) return null;
  const { origin, pathname, search } = new URL(address);
  const onSite = origin === new URL(siteUrl).origin && !pathname.startsWith('//');
  return onSite ? pathname + search : null;
}

/** One-line fields lose their no-break spaces on input, and a `?` must not start a line. */
function bindPunctuation(text: string): string {
  return text.replace(/ (?=[:;?!»])|(?<=«) /g, '\u00a0');
}

export function toArticleSummary(post: Post, siteUrl: string): ArticleSummary {
  return {
    slug: post.slug,
    title: bindPunctuation(post.title),
    excerpt: post.excerpt && bindPunctuation(post.excerpt),
    category: { name: post.category.name, slug: post.category.slug },
    imagePath: pathOnSite(post.featuredImage, siteUrl),
    author: post.author,
    readingMinutes: Math.ceil(post.content.split(/\s+/).length / WORDS_PER_MINUTE),
    publishedAt: (post.publishedAt ?? post.createdAt).toISOString(),
  };
}

export function toAdminPost(post: Post): AdminPost {
  const { category, publishedAt, createdAt, searchText, ...fields } = post;
  return {
    ...fields,
    category: category.slug,
    status: publishedAt ? 'published' : 'draft',
    publishedAt: publishedAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}
