import { SqlMigration } from '@belle-heure/service-kit';

export class Replicas1798156820000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.account_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
    CREATE TABLE billing.provider_replica (LIKE billing.account_replica INCLUDING ALL);
    CREATE TABLE billing.establishment_replica (LIKE billing.account_replica INCLUDING ALL);
  `;
}
