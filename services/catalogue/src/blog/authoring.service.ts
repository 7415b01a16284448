import type {
  AdminAction,
  AdminPage,
  AdminPost,
  NewPost,
  PostFields,
  PostsQuery,
} from '@belle-heure/contracts';
import {
  adminPage,
  AuditLog,
  Clock,
  invalidFields,
  searchableText,
  whereFound,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, type EntityManager } from 'typeorm';
import { PostCategory } from './category.entity';
import { editBlog } from './edit-blog';
import { postNotFound, toAdminPost } from './post-views';
import { Post } from './post.entity';
import { PostTag } from './tag.entity';

/** The blog's posts as admins write them. */
@Injectable()
export class AuthoringService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  list(query: PostsQuery): Promise<AdminPage<AdminPost>> {
    const { manager } = this.dataSource;
    const { search, status, category, direction } = query;
    const rows = whereFound(manager.createQueryBuilder(Post, 'post'), 'search_text', search);
    if (status) rows.andWhere(`published_at IS ${status === 'draft' ? 'NULL' : 'NOT NULL'}`);
    if (category) rows.andWhere('category_slug = :category', { category });
    const describe = async (ids: string[]): Promise<AdminPost[]> =>
      (await manager.findBy(Post, { id: In(ids) })).map(toAdminPost);
    return adminPage({ rows, orderBy: 'created_at', direction, describe }, query);
  }

  async create(
    admin: Actor,
    { status, publishedAt: given, ...fields }: NewPost,
  ): Promise<AdminPost> {
    const createdAt = this.clock.now();
    const date = new Date(given ?? createdAt);
    if (date > createdAt) throw invalidFields({ publishedAt: ['Cette date est dans le futur.'] });
    const publishedAt = status === 'published' ? date : null;
    return editBlog(this.dataSource, async (manager) => {
      const post = {
        ...(await columnsOf(manager, fields)),
        id: randomUUID(),
        publishedAt,
        createdAt,
      };
      await manager.insert(Post, post);
      await this.record(manager, admin, publishedAt ? 'post.published' : 'post.created', post);
      return toAdminPost(post);
    });
  }

  update(admin: Actor, id: string, { status, ...fields }: PostFields): Promise<AdminPost> {
    return editBlog(this.dataSource, async (manager) => {
      const before = await findPost(manager, id);
      const publishedAt = status === 'draft' ? null : (before.publishedAt ?? this.clock.now());
      const changes = { ...(await columnsOf(manager, fields)), publishedAt };
      await manager.update(Post, id, changes);
      const post = { ...changes, id, createdAt: before.createdAt };
      await this.record(manager, admin, 'post.edited', post);
      if (publishedAt !== before.publishedAt) {
        await this.record(
          manager,
          admin,
          publishedAt ? 'post.published' : 'post.unpublished',
          post,
        );
      }
      return toAdminPost(post);
    });
  }

  publish(admin: Actor, id: string, reason?: string | null): Promise<AdminPost> {
    return editBlog(this.dataSource, async (manager) => {
      const post = await findPost(manager, id);
      if (!post.publishedAt) {
        post.publishedAt = this.clock.now();
        await manager.update(Post, id, { publishedAt: post.publishedAt });
        await this.record(manager, admin, 'post.published', post, reason);
      }
      return toAdminPost(post);
    });
  }

  delete(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return editBlog(this.dataSource, async (manager) => {
      const post = await findPost(manager, id);
      await manager.delete(Post, id);
      await this.record(manager, admin, 'post.deleted', post, reason);
    });
  }

  private record(
    manager: EntityManager,
    admin: Actor,
    action: AdminAction,
    { id, title }: Post,
    reason?: string | null,
  ): Promise<void> {
    return this.audit.record(manager, admin, { action, targetId: id, subject: title, reason });
  }
}

async function findPost(manager: EntityManager, id: string): Promise<Post> {
  const post = await manager.findOneBy(Post, { id });
  if (!post) throw postNotFound();
  return post;
}

async function columnsOf(
  manager: EntityManager,
  fields: Omit<PostFields, 'status'>,
): Promise<Omit<Post, 'id' | 'publishedAt' | 'createdAt'>> {
  const category = await manager.findOneBy(PostCategory, { slug: fields.category });
  if (!category) throw invalidFields({ category: ['Cette catégorie n’existe pas.'] });
  const tags = [...new Set(fields.tags)];
  if ((await manager.countBy(PostTag, { slug: In(tags) })) < tags.length) {
    throw invalidFields({ tags: ['L’un de ces tags n’existe pas.'] });
  }
  const searchText = searchableText([fields.title, fields.slug, fields.author]);
  return { ...fields, category, tags, searchText };
}
