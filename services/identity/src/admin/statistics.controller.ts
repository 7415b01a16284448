import { identityStatisticsRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

type Counts = ResponseOf<typeof routes.getAccountStatistics>;

@Controller()
export class StatisticsController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.getAccountStatistics)
  async counts(): Promise<Counts> {
    const [counts] = await this.dataSource.query<[Counts]>(
      `SELECT count(*) FILTER (WHERE role = 'user') AS clients,
              count(*) FILTER (WHERE provider_role = 'owner') AS professionals
       FROM identity.account`,
    );
    return counts;
  }
}
