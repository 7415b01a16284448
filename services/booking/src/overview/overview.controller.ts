import {
  overviewRoutes as routes,
  type Activity,
  type InputOf,
  type Overview,
} from '@belle-heure/contracts';
import { Caller, Clock, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { loadActivity } from './activity';
import { loadFigures } from './figures';

@Controller()
export class OverviewController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.getOverview)
  figures(@Caller() { providerId }: Professional): Promise<Overview> {
    return loadFigures(this.dataSource.manager, providerId);
  }

  @Endpoint(routes.getActivity)
  async activity(
    @Caller() { providerId }: Professional,
    @Input() { query }: InputOf<typeof routes.getActivity>,
  ): Promise<Activity> {
    const { manager } = this.dataSource;
    const salon = await loadSalon(manager, providerId);
    return loadActivity(manager, salon, query.period, this.clock.now());
  }
}
