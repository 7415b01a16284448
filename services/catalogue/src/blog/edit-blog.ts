import { ApiError, violatedConstraint } from '@belle-heure/service-kit';
import type { DataSource, EntityManager } from 'typeorm';

const UNIQUE_SLUGS = ['blog_category_pkey', 'blog_tag_pkey', 'blog_post_slug_idx'];

function explainTakenSlug(error: unknown): never {
  if (!UNIQUE_SLUGS.includes(violatedConstraint(error) ?? '')) throw error;
  const message = 'Ce slug est déjà utilisé.';
  throw new ApiError(409, 'slug_taken', message, { errors: { slug: [message] } });
}

/** Edits take turns, since no foreign key keeps a post from naming a tag that is being deleted. */
export function editBlog<Result>(
  dataSource: DataSource,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return dataSource
    .transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(hashtextextended('blog', 0))`);
      return work(manager);
    })
    .catch(explainTakenSlug);
}
