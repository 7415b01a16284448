import { z } from 'zod';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { articleSchema, articleSummarySchema, blogSlugSchema } from './blog';

const tagReply = z.object({ name: z.string(), slug: z.string() });
const categoryReply = tagReply.extend({ description: z.string().nullable() });

export const blogRoutes = {
  listArticles: route({
    method: 'GET',
    path: '/api/catalogue/blog/posts',
    summary: 'Published articles, newest first',
    access: 'public',
    query: z.object({
      category: blogSlugSchema.optional(),
      tag: blogSlugSchema.optional(),
      ...paging(10),
    }),
    response: pageOf(articleSummarySchema),
  }),
  getArticle: route({
    method: 'GET',
    path: '/api/catalogue/blog/posts/:slug',
    summary: 'A published article, as HTML',
    access: 'public',
    params: z.object({ slug: blogSlugSchema }),
    response: articleSchema,
    errors: { 404: ['post_not_found'] },
  }),
  listBlogCategories: route({
    method: 'GET',
    path: '/api/catalogue/blog/categories',
    summary: 'The blog’s categories, in the order of their creation',
    access: 'public',
    response: pageOf(categoryReply),
  }),
  listBlogTags: route({
    method: 'GET',
    path: '/api/catalogue/blog/tags',
    summary: 'The blog’s tags, by slug',
    access: 'public',
    response: pageOf(tagReply),
  }),
};
