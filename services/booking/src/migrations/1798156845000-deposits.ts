import { SqlMigration } from '@belle-heure/service-kit';

export class Deposits1798156845000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.payout_account_replica (LIKE booking.account_replica INCLUDING ALL);
    ALTER TABLE booking.agenda ADD deposit_policy jsonb;
    ALTER TABLE booking.booking ADD deposit jsonb, ADD deposit_money jsonb;
  `;
}
