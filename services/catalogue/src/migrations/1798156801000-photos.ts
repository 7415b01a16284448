import { SqlMigration } from '@belle-heure/service-kit';

export class Photos1798156801000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.photo (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      in_gallery boolean NOT NULL,
      width integer NOT NULL,
      height integer NOT NULL,
      created_at timestamptz NOT NULL,
      discard_at timestamptz
    );
    CREATE INDEX photo_provider_idx ON catalogue.photo (provider_id, created_at);
    CREATE INDEX photo_discard_idx ON catalogue.photo (discard_at);
  `;
}
