import { z } from 'zod';
import { idParams } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import {
  adminPostSchema,
  articleSchema,
  articleSummarySchema,
  blogCategorySchema,
  blogSlugSchema,
  blogTagSchema,
  newPostSchema,
} from './blog';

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
  createBlogCategory: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/categories',
    summary: 'Create a category of the blog',
    access: 'admin',
    body: blogCategorySchema,
    status: 201,
    response: categoryReply,
    errors: { 409: ['slug_taken'] },
  }),
  createBlogTag: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/tags',
    summary: 'Create a tag',
    access: 'admin',
    body: blogTagSchema,
    status: 201,
    response: tagReply,
    errors: { 409: ['slug_taken'] },
  }),
  listPosts: route({
    method: 'GET',
    path: '/api/catalogue/admin/blog/posts',
    summary: 'Every post, drafts included, newest first',
    access: 'admin',
    query: z.object(paging(10)),
    response: pageOf(adminPostSchema),
  }),
  createPost: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/posts',
    summary: 'Create a post, as a draft unless said otherwise',
    access: 'admin',
    body: newPostSchema,
    status: 201,
    response: adminPostSchema,
    errors: { 409: ['slug_taken'] },
  }),
  publishPost: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/posts/:id/publish',
    summary: 'Publish a post; one that is already published keeps its date',
    access: 'admin',
    params: idParams,
    response: adminPostSchema,
    errors: { 404: ['post_not_found'] },
  }),
};
