import { SqlMigration } from '@belle-heure/service-kit';

export class Releases1798230000000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE releases.release (
      remote text NOT NULL,
      version text NOT NULL,
      description jsonb NOT NULL,
      storage_key text NOT NULL,
      published_at timestamptz NOT NULL,
      PRIMARY KEY (remote, version)
    );

    CREATE TABLE releases.rollout (
      remote text PRIMARY KEY,
      promoted text[] NOT NULL,
      canary jsonb
    );

    CREATE TABLE releases.history_entry (
      id serial PRIMARY KEY,
      remote text NOT NULL,
      at timestamptz NOT NULL,
      step text NOT NULL,
      version text NOT NULL,
      author text,
      detail text
    );
    CREATE INDEX history_entry_remote_idx ON releases.history_entry (remote, id);

    CREATE TABLE releases.report (
      remote text NOT NULL,
      version text NOT NULL,
      visitor text NOT NULL,
      source integer NOT NULL,
      load_failed boolean NOT NULL,
      render_failed boolean NOT NULL,
      at timestamptz NOT NULL,
      PRIMARY KEY (remote, version, visitor)
    );
    CREATE INDEX report_source_idx ON releases.report (remote, version, source);

    CREATE TABLE releases.seen_build (
      id text PRIMARY KEY,
      build jsonb NOT NULL,
      seen_at timestamptz NOT NULL
    );

    CREATE TABLE releases.token (
      id uuid PRIMARY KEY,
      remote text NOT NULL,
      label text NOT NULL,
      hash text NOT NULL,
      created_at timestamptz NOT NULL,
      used_at timestamptz
    );
    CREATE UNIQUE INDEX token_hash_idx ON releases.token (hash);
  `;
}
