import { z } from 'zod';
import {
  adminPostSchema,
  articleSchema,
  blogCategorySchema,
  blogSlugSchema,
  blogTagSchema,
  newPostSchema,
  postFieldsSchema,
  postStatusSchema,
} from '../catalogue/blog';
import { PHOTO_UPLOAD_ERRORS, photoUpload } from '../catalogue/photo-routes';
import { idParams } from '../http/fields';
import { route } from '../http/route';
import { adminListFields, adminPageOf, adminPaging, optionalReasonBody } from './admin-list';

const topicSchema = z.object({
  name: z.string(),
  slug: z.string(),
  description: z.string().nullable().describe('Only a category has one'),
  postCount: z.int().describe('Drafts included'),
});
export type BlogTopic = z.infer<typeof topicSchema>;

const topicsSchema = z.object({ categories: z.array(topicSchema), tags: z.array(topicSchema) });
export type BlogTopics = z.infer<typeof topicsSchema>;

const postsQuery = z.object({
  ...adminListFields('createdAt'),
  status: postStatusSchema.optional(),
  category: blogSlugSchema.optional(),
  ...adminPaging,
});
export type PostsQuery = z.infer<typeof postsQuery>;

const slugParams = z.object({ slug: blogSlugSchema });
const SLUG_TAKEN = { 409: ['slug_taken'] };
const NO_POST = { 404: ['post_not_found'] };
const NO_TOPIC = { 404: ['topic_not_found'] };

export const adminBlogRoutes = {
  listPosts: route({
    method: 'GET',
    path: '/api/catalogue/admin/blog/posts',
    summary: 'Every post, drafts included, found by title, slug or author',
    access: 'admin',
    query: postsQuery,
    response: adminPageOf(adminPostSchema),
  }),
  createPost: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/posts',
    summary: 'Create a post, as a draft unless said otherwise',
    access: 'admin',
    body: newPostSchema,
    status: 201,
    response: adminPostSchema,
    errors: SLUG_TAKEN,
  }),
  updatePost: route({
    method: 'PUT',
    path: '/api/catalogue/admin/blog/posts/:id',
    summary: 'Rewrite a post; one that stays published keeps its date',
    access: 'admin',
    params: idParams,
    body: postFieldsSchema,
    response: adminPostSchema,
    errors: { ...NO_POST, ...SLUG_TAKEN },
  }),
  publishPost: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/posts/:id/publish',
    summary: 'Publish a post; one that is already published keeps its date',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    response: adminPostSchema,
    errors: NO_POST,
  }),
  deletePost: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/blog/posts/:id',
    summary: 'Delete a post',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: NO_POST,
  }),
  previewPost: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/preview',
    summary: 'A text as an article’s page would show it. Nothing is stored',
    access: 'admin',
    body: postFieldsSchema.pick({ content: true }),
    response: articleSchema.pick({ html: true }),
  }),
  addBlogImage: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/images',
    summary: 'Host a picture, whose address can then be an article’s featured image',
    access: 'admin',
    upload: photoUpload,
    status: 201,
    response: z.object({ url: z.string() }),
    errors: PHOTO_UPLOAD_ERRORS,
  }),
  listBlogTopics: route({
    method: 'GET',
    path: '/api/catalogue/admin/blog/topics',
    summary: 'The categories and the tags, by name',
    access: 'admin',
    response: topicsSchema,
  }),
  createBlogCategory: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/categories',
    summary: 'Create a category of the blog',
    access: 'admin',
    body: blogCategorySchema,
    status: 201,
    response: topicSchema.omit({ postCount: true }),
    errors: SLUG_TAKEN,
  }),
  updateBlogCategory: route({
    method: 'PUT',
    path: '/api/catalogue/admin/blog/categories/:slug',
    summary: 'Rewrite a category, which keeps its posts',
    access: 'admin',
    params: slugParams,
    body: blogCategorySchema,
    errors: { ...NO_TOPIC, ...SLUG_TAKEN },
  }),
  deleteBlogCategory: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/blog/categories/:slug',
    summary: 'Delete a category that has no post',
    access: 'admin',
    params: slugParams,
    body: optionalReasonBody,
    errors: { ...NO_TOPIC, 409: ['category_in_use'] },
  }),
  createBlogTag: route({
    method: 'POST',
    path: '/api/catalogue/admin/blog/tags',
    summary: 'Create a tag',
    access: 'admin',
    body: blogTagSchema,
    status: 201,
    response: topicSchema.pick({ name: true, slug: true }),
    errors: SLUG_TAKEN,
  }),
  updateBlogTag: route({
    method: 'PUT',
    path: '/api/catalogue/admin/blog/tags/:slug',
    summary: 'Rewrite a tag, which keeps its posts',
    access: 'admin',
    params: slugParams,
    body: blogTagSchema,
    errors: { ...NO_TOPIC, ...SLUG_TAKEN },
  }),
  deleteBlogTag: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/blog/tags/:slug',
    summary: 'Delete a tag, and take it off its posts',
    access: 'admin',
    params: slugParams,
    body: optionalReasonBody,
    errors: NO_TOPIC,
  }),
};
