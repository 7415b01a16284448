import { createAuditTable, SqlMigration } from '@belle-heure/service-kit';

export class Audit1798156830000 extends SqlMigration {
  protected readonly sql = createAuditTable('billing');
}
