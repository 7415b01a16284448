import { SqlMigration } from '@belle-heure/service-kit';

export class Replicas1798156800000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE messaging.account_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
    CREATE TABLE messaging.provider_replica (LIKE messaging.account_replica INCLUDING ALL);
    CREATE TABLE messaging.establishment_replica (LIKE messaging.account_replica INCLUDING ALL);
  `;
}
