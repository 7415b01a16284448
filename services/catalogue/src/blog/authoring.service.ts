import type {
  AdminPost,
  BlogCategory,
  BlogTag,
  NewPost,
  Page,
  Paging,
} from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  invalidFields,
  pageWindow,
  toPage,
  violatedConstraint,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, IsNull } from 'typeorm';
import { PostCategory } from './category.entity';
import { postNotFound, toAdminPost } from './post-views';
import { Post } from './post.entity';
import { PostTag } from './tag.entity';

const UNIQUE_SLUGS = ['blog_category_pkey', 'blog_tag_pkey', 'blog_post_slug_idx'];

function explainTakenSlug(error: unknown): never {
  if (!UNIQUE_SLUGS.includes(violatedConstraint(error) ?? '')) throw error;
  const message = 'Ce slug est déjà utilisé.';
  throw new ApiError(409, 'slug_taken', message, { errors: { slug: [message] } });
}

/** The blog as admins write it. */
@Injectable()
export class AuthoringService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async createCategory(category: BlogCategory): Promise<BlogCategory> {
    // A copy, since TypeORM writes the generated position into what it is given.
    await this.dataSource.manager.insert(PostCategory, { ...category }).catch(explainTakenSlug);
    return category;
  }

  async createTag(tag: BlogTag): Promise<BlogTag> {
    await this.dataSource.manager.insert(PostTag, tag).catch(explainTakenSlug);
    return tag;
  }

  async listPosts(paging: Paging): Promise<Page<AdminPost>> {
    const [posts, total] = await this.dataSource.manager.findAndCount(Post, {
      order: { createdAt: 'DESC', slug: 'ASC' },
      ...pageWindow(paging),
    });
    return toPage(posts.map(toAdminPost), total, paging);
  }

  async createPost({ status, ...fields }: NewPost): Promise<AdminPost> {
    const { manager } = this.dataSource;
    const category = await manager.findOneBy(PostCategory, { slug: fields.category });
    if (!category) throw invalidFields({ category: ['Cette catégorie n’existe pas.'] });
    const tags = [...new Set(fields.tags)];
    if ((await manager.countBy(PostTag, { slug: In(tags) })) < tags.length) {
      throw invalidFields({ tags: ['L’un de ces tags n’existe pas.'] });
    }

    const createdAt = this.clock.now();
    const date = new Date(fields.publishedAt ?? createdAt);
    if (date > createdAt) throw invalidFields({ publishedAt: ['Cette date est dans le futur.'] });
    const publishedAt = status === 'published' ? date : null;
    const post: Post = { ...fields, id: randomUUID(), category, tags, publishedAt, createdAt };
    await manager.insert(Post, post).catch(explainTakenSlug);
    return toAdminPost(post);
  }

  async publish(id: string): Promise<AdminPost> {
    const { manager } = this.dataSource;
    await manager.update(Post, { id, publishedAt: IsNull() }, { publishedAt: this.clock.now() });
    const post = await manager.findOneBy(Post, { id });
    if (!post) throw postNotFound();
    return toAdminPost(post);
  }
}
