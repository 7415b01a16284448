import { SqlMigration } from '@belle-heure/service-kit';

export class Standings1798156823000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.standing_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
  `;
}
