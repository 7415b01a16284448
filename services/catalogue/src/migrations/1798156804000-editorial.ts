import { SqlMigration } from '@belle-heure/service-kit';

export class Editorial1798156804000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.blog_category (
      slug text PRIMARY KEY,
      name text NOT NULL,
      description text,
      position serial NOT NULL
    );
    INSERT INTO catalogue.blog_category (slug, name) VALUES
      ('tendances', 'Tendances'),
      ('business', 'Business'),
      ('conseils', 'Conseils'),
      ('interviews', 'Interviews'),
      ('evenements', 'Événements');

    CREATE TABLE catalogue.blog_tag (
      slug text PRIMARY KEY,
      name text NOT NULL
    );

    CREATE TABLE catalogue.blog_post (
      id uuid PRIMARY KEY,
      slug text NOT NULL,
      title text NOT NULL,
      excerpt text,
      content text NOT NULL,
      category_slug text NOT NULL REFERENCES catalogue.blog_category (slug),
      tags text[] NOT NULL,
      featured_image text,
      author text NOT NULL,
      published_at timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX blog_post_slug_idx ON catalogue.blog_post (slug);

    CREATE TABLE catalogue.newsletter_subscription (
      id uuid PRIMARY KEY,
      email text NOT NULL,
      consent_wording text NOT NULL,
      consented_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX newsletter_subscription_email_idx
      ON catalogue.newsletter_subscription (email);

    CREATE TABLE catalogue.job_application (
      id uuid PRIMARY KEY,
      offer_id text,
      offer_title text,
      name text NOT NULL,
      email text NOT NULL,
      link text,
      message text NOT NULL,
      created_at timestamptz NOT NULL
    );
  `;
}
