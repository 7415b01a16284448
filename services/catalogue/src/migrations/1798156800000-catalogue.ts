import { SqlMigration } from '@belle-heure/service-kit';

export class Catalogue1798156800000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS unaccent SCHEMA public;
    CREATE TEXT SEARCH CONFIGURATION catalogue.french (COPY = pg_catalog.french);
    ALTER TEXT SEARCH CONFIGURATION catalogue.french
      ALTER MAPPING FOR word, hword, hword_part WITH public.unaccent, french_stem;

    CREATE TABLE catalogue.establishment (
      id uuid PRIMARY KEY,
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
      city_key text NOT NULL,
      latitude double precision,
      longitude double precision,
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
    CREATE INDEX establishment_city_idx ON catalogue.establishment (city_key);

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
  `;
}
