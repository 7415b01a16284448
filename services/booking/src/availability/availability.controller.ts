import {
  bookingClientRoutes as routes,
  freeTimesRoutes,
  type Availability,
  type FreeTimes,
  type InputOf,
} from '@belle-heure/contracts';
import { Clock, Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { listAvailability } from './availability';
import { listFreeTimes } from './free-times';
import { loadVisit } from './visit';

@Controller()
export class AvailabilityController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.getAvailability)
  async list(@Input() { query }: InputOf<typeof routes.getAvailability>): Promise<Availability> {
    const { manager } = this.dataSource;
    const now = this.clock.now();
    const visit = await loadVisit(manager, query.serviceIds, now);
    return listAvailability(manager, visit, query, now);
  }

  @Endpoint(freeTimesRoutes.listFreeTimes)
  async freeTimes(
    @Input() { query }: InputOf<typeof freeTimesRoutes.listFreeTimes>,
  ): Promise<{ items: FreeTimes[] }> {
    const { manager } = this.dataSource;
    return { items: await listFreeTimes(manager, query.serviceIds, query, this.clock.now()) };
  }
}
