import { z } from 'zod';
import { webAddressSchema } from '../http/contact-fields';
import {
  clearable,
  idSchema,
  instantSchema,
  line,
  requiredLine,
  requiredParagraphs,
} from '../http/fields';
import { MAX_ARTICLE_LENGTH, MAX_POST_TAGS, MAX_SLUG_LENGTH } from './blog-limits';

export const blogSlugSchema = requiredLine(MAX_SLUG_LENGTH).regex(
  /^[a-z\d]+(-[a-z\d]+)*$/,
  'Utilisez des lettres minuscules sans accent, des chiffres et des tirets.',
);

export const postStatusSchema = z.enum(['draft', 'published'], 'Ce statut est inconnu.');

export const blogTagSchema = z.object({ name: requiredLine(60), slug: blogSlugSchema });
export type BlogTag = z.infer<typeof blogTagSchema>;

export const blogCategorySchema = blogTagSchema.extend({
  description: clearable(line(300)).default(null),
});
export type BlogCategory = z.infer<typeof blogCategorySchema>;

export const postFieldsSchema = z.object({
  title: requiredLine(160),
  slug: blogSlugSchema,
  excerpt: clearable(line(300)).default(null),
  content: requiredParagraphs(MAX_ARTICLE_LENGTH).describe('CommonMark, without HTML or images'),
  category: requiredLine(MAX_SLUG_LENGTH, 'Veuillez choisir une catégorie.'),
  tags: z
    .array(blogSlugSchema, 'Une liste est attendue.')
    .max(MAX_POST_TAGS, `${MAX_POST_TAGS} tags au maximum.`)
    .default([]),
  featuredImage: clearable(webAddressSchema).default(null),
  author: requiredLine(80).default('La rédaction'),
  status: postStatusSchema.default('draft'),
});
export type PostFields = z.infer<typeof postFieldsSchema>;

export const newPostSchema = postFieldsSchema.extend({
  publishedAt: instantSchema.optional().describe('The original date of an imported article'),
});
export type NewPost = z.infer<typeof newPostSchema>;

export const adminPostSchema = newPostSchema.extend({
  id: idSchema,
  featuredImage: z.string().nullable(),
  excerpt: z.string().nullable(),
  publishedAt: z.string().nullable(),
  createdAt: z.string(),
});
export type AdminPost = z.infer<typeof adminPostSchema>;

const labelSchema = z.object({ name: z.string(), slug: z.string() });

export const articleSummarySchema = z.object({
  slug: z.string(),
  title: z.string(),
  excerpt: z.string().nullable(),
  category: labelSchema,
  imagePath: z.string().nullable().describe('The featured image, when this site hosts it'),
  author: z.string(),
  readingMinutes: z.int(),
  publishedAt: z.string(),
});
export type ArticleSummary = z.infer<typeof articleSummarySchema>;

export const articleSchema = articleSummarySchema.extend({
  html: z.string().describe('Safe to insert in a page'),
  tags: z.array(labelSchema),
});
export type Article = z.infer<typeof articleSchema>;
