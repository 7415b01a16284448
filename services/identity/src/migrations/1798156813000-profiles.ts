import { SqlMigration } from '@belle-heure/service-kit';

export class Profiles1798156813000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE identity.account
      ADD civility text,
      ADD address text,
      ADD social_links jsonb NOT NULL DEFAULT '{}',
      ADD avatar_id uuid;

    CREATE TABLE identity.avatar (
      id uuid PRIMARY KEY,
      account_id uuid REFERENCES identity.account ON DELETE SET NULL,
      keep_until timestamptz
    );
    CREATE INDEX avatar_account_idx ON identity.avatar (account_id);
  `;
}
