import { SqlMigration } from '@belle-heure/service-kit';

export class PaidDeposits1798156846001 extends SqlMigration {
  protected readonly sql = `
    CREATE INDEX deposit_paid_idx ON billing.deposit (paid_at, id) WHERE paid_at IS NOT NULL;
  `;
}
