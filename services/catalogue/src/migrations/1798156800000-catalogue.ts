import { SqlMigration } from '@belle-heure/service-kit';

export class Catalogue1798156800000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;

    CREATE TABLE catalogue.establishment (
      id uuid PRIMARY KEY,
      slug text NOT NULL,
      name text NOT NULL,
      types text[] NOT NULL,
      logo jsonb,
      rating_sum integer NOT NULL DEFAULT 0,
      rating_count integer NOT NULL DEFAULT 0,
      bio text,
      siret text,
      street text NOT NULL,
      postcode text NOT NULL,
      city text NOT NULL,
      commune_codes text[] NOT NULL,
      latitude double precision,
      longitude double precision,
      geocode_at timestamptz,
      time_zone text NOT NULL,
      phone text NOT NULL,
      email text NOT NULL,
      website text,
      facebook text,
      instagram text,
      listed boolean NOT NULL,
      version integer NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX establishment_slug_idx ON catalogue.establishment (slug text_pattern_ops);
    CREATE INDEX establishment_geocode_idx ON catalogue.establishment (geocode_at)
      WHERE geocode_at IS NOT NULL;

    CREATE TABLE catalogue.service (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      title text NOT NULL,
      description text NOT NULL,
      price_cents integer NOT NULL,
      duration_minutes integer NOT NULL,
      location text,
      category text,
      sub_types text[] NOT NULL,
      status text NOT NULL,
      dynamic_pricing jsonb NOT NULL,
      image jsonb,
      rating_sum integer NOT NULL DEFAULT 0,
      rating_count integer NOT NULL DEFAULT 0,
      booked boolean NOT NULL,
      deleted boolean NOT NULL,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );
    CREATE INDEX service_provider_idx ON catalogue.service (provider_id, created_at);

    CREATE TABLE catalogue.search_entry (
      service_id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      document tsvector NOT NULL,
      commune_codes text[] NOT NULL,
      latitude double precision,
      longitude double precision,
      category text,
      sub_types text[] NOT NULL,
      price_cents integer NOT NULL,
      rating real NOT NULL,
      rating_count integer NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX search_entry_provider_idx ON catalogue.search_entry (provider_id);
    CREATE INDEX search_entry_created_idx ON catalogue.search_entry (created_at);
    CREATE INDEX search_entry_position_idx ON catalogue.search_entry (latitude, longitude);
    CREATE INDEX search_entry_match_idx ON catalogue.search_entry USING gin (commune_codes, document);

    CREATE TABLE catalogue.search_word (word text COLLATE "C" PRIMARY KEY);
    CREATE INDEX search_word_trigram_idx ON catalogue.search_word USING gin (word public.gin_trgm_ops);

    CREATE TABLE catalogue.placement (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES catalogue.establishment,
      scope text NOT NULL,
      target text NOT NULL,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      CONSTRAINT placement_period_check CHECK (starts_at < ends_at)
    );
    CREATE INDEX placement_target_idx ON catalogue.placement (scope, target, ends_at);
  `;
}
