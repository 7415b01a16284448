import { SqlMigration } from '@belle-heure/service-kit';

export class ReviewAuthors1798156813000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.author_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
  `;
}
