import { createAuditTable, SqlMigration } from '@belle-heure/service-kit';

export class Audit1798230001000 extends SqlMigration {
  protected readonly sql = createAuditTable('releases');
}
