import { SqlMigration } from '@belle-heure/service-kit';

export class Revenue1798156833020 extends SqlMigration {
  protected readonly sql = `CREATE INDEX payment_paid_idx ON billing.payment (paid_at);`;
}
