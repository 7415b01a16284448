import { SqlMigration } from '@belle-heure/service-kit';

export class PeopleLists1798156831010 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;

    ALTER TABLE identity.account ADD search_text text NOT NULL DEFAULT '';
    CREATE INDEX account_search_idx ON identity.account USING gin (search_text public.gin_trgm_ops);
    CREATE INDEX account_created_idx ON identity.account (role, created_at, id);
    CREATE INDEX account_email_idx ON identity.account (role, email, id);
    CREATE INDEX account_suspended_idx ON identity.account (role) WHERE suspended_at IS NOT NULL;

    ALTER TABLE identity.provider
      ADD sort_name text NOT NULL DEFAULT '',
      ADD types text[] NOT NULL DEFAULT '{}',
      ADD verified_siret text,
      ADD verification_version integer NOT NULL DEFAULT 0;
    CREATE INDEX provider_created_idx ON identity.provider (created_at, id);
    CREATE INDEX provider_name_idx ON identity.provider (sort_name, id);
    CREATE INDEX provider_types_idx ON identity.provider USING gin (types);
    CREATE INDEX provider_verified_idx ON identity.provider (created_at, id)
      WHERE verified_siret IS NOT NULL;
  `;
}
