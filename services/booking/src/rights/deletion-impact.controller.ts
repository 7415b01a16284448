import { deletionImpactRoutes, type InputOf, type ResponseOf } from '@belle-heure/contracts';
import { Clock, Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { OPEN_STATUSES } from '../bookings/booking-status';

const route = deletionImpactRoutes.booking;

@Controller()
export class DeletionImpactController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(route)
  async count(
    @Input() { params, query }: InputOf<typeof route>,
  ): Promise<ResponseOf<typeof route>> {
    const coming = 'status = ANY ($3) AND starts_at > $4';
    const [counts] = await this.dataSource.query<[ResponseOf<typeof route>]>(
      `SELECT
         count(*) FILTER (WHERE ${coming})::int AS "ownComingBookings",
         count(*) FILTER (WHERE NOT (${coming}))::int AS "ownOtherBookings",
         (SELECT count(*)::int FROM booking.booking WHERE provider_id = $2 AND ${coming}) AS "comingBookings",
         (SELECT count(*)::int FROM booking.client WHERE provider_id = $2) AS "clientRecords"
       FROM booking.booking WHERE account_id = $1`,
      [params.id, query.providerId, OPEN_STATUSES, this.clock.now()],
    );
    return counts;
  }
}
