import { SqlMigration } from '@belle-heure/service-kit';

const searchable = (table: string): string => `
  ALTER TABLE catalogue.${table} ADD search_text text NOT NULL DEFAULT '';
  ALTER TABLE catalogue.${table} ALTER search_text DROP DEFAULT;
  CREATE INDEX ${table}_search_idx ON catalogue.${table} USING gin (search_text public.gin_trgm_ops);
`;

export class EditorialLists1798156835000 extends SqlMigration {
  protected readonly sql = `
    ${searchable('blog_post')}
    CREATE INDEX blog_post_created_idx ON catalogue.blog_post (created_at, id);
    CREATE INDEX blog_post_category_idx ON catalogue.blog_post (category_slug, created_at, id);
    CREATE INDEX blog_post_draft_idx ON catalogue.blog_post (created_at, id)
      WHERE published_at IS NULL;
    ALTER TABLE catalogue.blog_post DROP CONSTRAINT blog_post_category_slug_fkey,
      ADD FOREIGN KEY (category_slug) REFERENCES catalogue.blog_category (slug) ON UPDATE CASCADE;

    ${searchable('job_application')}
    CREATE INDEX job_application_created_idx ON catalogue.job_application (created_at, id);

    ${searchable('newsletter_subscription')}
    CREATE INDEX newsletter_subscription_consented_idx
      ON catalogue.newsletter_subscription (consented_at, id);
  `;
}
