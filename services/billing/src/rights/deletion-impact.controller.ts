import { deletionImpactRoutes, type InputOf, type ResponseOf } from '@belle-heure/contracts';
import { Clock, Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

const route = deletionImpactRoutes.billing;

@Controller()
export class DeletionImpactController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(route)
  async count(@Input() { query }: InputOf<typeof route>): Promise<ResponseOf<typeof route>> {
    const [counts] = await this.dataSource.query<[ResponseOf<typeof route>]>(
      `SELECT
         (SELECT count(*)::int FROM billing.subscription
          WHERE provider_id = $1 AND phase <> 'ended') AS subscriptions,
         (SELECT count(*)::int FROM billing.placement_order
          WHERE provider_id = $1 AND status = 'paid' AND ends_at > $2) AS placements,
         (SELECT count(*)::int FROM billing.payment WHERE provider_id = $1) AS payments,
         (SELECT count(*)::int FROM billing.invoice WHERE provider_id = $1 AND kept) AS invoices`,
      [query.providerId, this.clock.now()],
    );
    return counts;
  }
}
