import type { BlogTag, BlogTopic, BlogTopics } from '@belle-heure/contracts';
import { ApiError, AuditLog, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type EntityTarget } from 'typeorm';
import { PostCategory } from './category.entity';
import { editBlog } from './edit-blog';
import { Post } from './post.entity';
import { PostTag } from './tag.entity';

type Kind = 'blog-category' | 'blog-tag';

const ENTITIES: Record<Kind, EntityTarget<BlogTag>> = {
  'blog-category': PostCategory,
  'blog-tag': PostTag,
};

const CATEGORIES = `
  SELECT name, slug, description,
    (SELECT count(*)::int FROM catalogue.blog_post WHERE category_slug = category.slug) AS "postCount"
  FROM catalogue.blog_category category`;

const TAGS = `
  SELECT name, slug, NULL AS description, coalesce(used.count, 0)::int AS "postCount"
  FROM catalogue.blog_tag LEFT JOIN (
    SELECT tag, count(*) FROM catalogue.blog_post, unnest(tags) tag GROUP BY tag
  ) used ON used.tag = slug`;

/** The blog's categories and tags as admins write them. */
@Injectable()
export class TopicsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
  ) {}

  async list(): Promise<BlogTopics> {
    const byName = async (sql: string): Promise<BlogTopic[]> =>
      (await this.dataSource.query<BlogTopic[]>(sql)).sort((a, b) =>
        a.name.localeCompare(b.name, 'fr'),
      );
    return { categories: await byName(CATEGORIES), tags: await byName(TAGS) };
  }

  create<Topic extends BlogTag>(admin: Actor, kind: Kind, topic: Topic): Promise<Topic> {
    return editBlog(this.dataSource, async (manager) => {
      // A copy, since TypeORM writes a category's generated position into what it is given.
      await manager.insert<BlogTag>(ENTITIES[kind], { ...topic });
      await this.audit.record(manager, admin, { action: `${kind}.created`, subject: topic.name });
      return topic;
    });
  }

  update(admin: Actor, kind: Kind, slug: string, topic: BlogTag): Promise<void> {
    return editBlog(this.dataSource, async (manager) => {
      await findTopic(manager, kind, slug);
      await manager.update(ENTITIES[kind], { slug }, topic);
      // A category's posts follow it by their foreign key.
      if (kind === 'blog-tag') await replaceTag(manager, slug, topic.slug);
      await this.audit.record(manager, admin, { action: `${kind}.edited`, subject: topic.name });
    });
  }

  delete(admin: Actor, kind: Kind, slug: string, reason?: string | null): Promise<void> {
    return editBlog(this.dataSource, async (manager) => {
      const { name: subject } = await findTopic(manager, kind, slug);
      if (kind === 'blog-tag') await replaceTag(manager, slug, null);
      else if (await manager.existsBy(Post, { category: { slug } })) {
        const message =
          'Cette catégorie contient des articles. Déplacez-les ou supprimez-les d’abord.';
        throw new ApiError(409, 'category_in_use', message);
      }
      await manager.delete(ENTITIES[kind], { slug });
      await this.audit.record(manager, admin, { action: `${kind}.deleted`, subject, reason });
    });
  }
}

async function findTopic(manager: EntityManager, kind: Kind, slug: string): Promise<BlogTag> {
  const topic = await manager.findOneBy(ENTITIES[kind], { slug });
  if (!topic) throw new ApiError(404, 'topic_not_found', 'Cette catégorie ou ce tag n’existe pas.');
  return topic;
}

async function replaceTag(manager: EntityManager, slug: string, by: string | null): Promise<void> {
  await manager.query(
    `UPDATE catalogue.blog_post SET tags = array_remove(array_replace(tags, $1::text, $2::text), NULL)
     WHERE $1 = ANY (tags)`,
    [slug, by],
  );
}
