import { SqlMigration } from '@belle-heure/service-kit';

export class Suspension1798156831000 extends SqlMigration {
  protected readonly sql = `ALTER TABLE identity.account ADD suspended_at timestamptz;`;
}
