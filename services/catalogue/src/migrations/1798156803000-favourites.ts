import { SqlMigration } from '@belle-heure/service-kit';

export class Favourites1798156803000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.favourite (
      account_id uuid NOT NULL,
      service_id uuid NOT NULL,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (account_id, service_id)
    );
  `;
}
