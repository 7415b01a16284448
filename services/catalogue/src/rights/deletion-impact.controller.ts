import { deletionImpactRoutes, type InputOf, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

const route = deletionImpactRoutes.catalogue;

@Controller()
export class DeletionImpactController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(route)
  async count(
    @Input() { params, query }: InputOf<typeof route>,
  ): Promise<ResponseOf<typeof route>> {
    const [counts] = await this.dataSource.query<[ResponseOf<typeof route>]>(
      `SELECT
         (SELECT count(*)::int FROM catalogue.review WHERE account_id = $1) AS "ownReviews",
         (SELECT count(*)::int FROM catalogue.review WHERE provider_id = $2) AS reviews,
         (SELECT count(*)::int FROM catalogue.service WHERE provider_id = $2 AND NOT deleted) AS services`,
      [params.id, query.providerId],
    );
    return counts;
  }
}
