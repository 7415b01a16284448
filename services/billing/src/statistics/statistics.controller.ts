import {
  billingStatisticsRoutes as routes,
  type InputOf,
  type RevenueSeries,
} from '@belle-heure/contracts';
import {
  Clock,
  Endpoint,
  Input,
  monthRevenue,
  revenueSeries,
  type RevenueSource,
} from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

/** Stripe's word alone: an admin's bookkeeping mark moves no money. */
const TAKINGS: RevenueSource = {
  table: 'billing.payment',
  where: `status = 'paid'`,
  at: 'paid_at',
  cents: 'amount_cents - refunded_cents',
};

@Controller()
export class StatisticsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.getPlatformStatistics)
  async figures(): Promise<{ monthRevenueCents: number }> {
    return { monthRevenueCents: await monthRevenue(this.dataSource, TAKINGS, this.clock.now()) };
  }

  @Endpoint(routes.getPlatformRevenue)
  revenue(@Input() { query }: InputOf<typeof routes.getPlatformRevenue>): Promise<RevenueSeries> {
    return revenueSeries(this.dataSource, TAKINGS, query.period, this.clock.now());
  }
}
