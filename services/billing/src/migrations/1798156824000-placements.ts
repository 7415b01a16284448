import { SqlMigration } from '@belle-heure/service-kit';

export class Placements1798156824000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.service_replica (LIKE billing.account_replica INCLUDING ALL);
    CREATE INDEX service_replica_provider_idx ON billing.service_replica ((state ->> 'providerId'));

    CREATE TABLE billing.placement_order (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      scope text NOT NULL,
      target text NOT NULL,
      list_name text NOT NULL,
      price_cents integer NOT NULL,
      status text NOT NULL,
      ordered_at timestamptz NOT NULL,
      paid_at timestamptz,
      starts_at timestamptz,
      ends_at timestamptz NOT NULL,
      CONSTRAINT placement_order_period_check CHECK ((status = 'paid') = (starts_at IS NOT NULL))
    );
    CREATE INDEX placement_order_list_idx ON billing.placement_order (scope, target, ends_at);
    CREATE INDEX placement_order_provider_idx ON billing.placement_order (provider_id, paid_at);
  `;
}
