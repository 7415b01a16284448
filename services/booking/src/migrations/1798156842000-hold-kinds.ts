import { SqlMigration } from '@belle-heure/service-kit';

export class HoldKinds1798156842000 extends SqlMigration {
  protected readonly sql = `ALTER TABLE booking.busy_range ADD kind text;`;
}
