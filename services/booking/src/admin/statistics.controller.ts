import {
  ADMIN_TIME_ZONE,
  BOOKING_STATUSES,
  bookingStatisticsRoutes as routes,
  type InputOf,
  type ResponseOf,
  type RevenueSeries,
} from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import {
  bucketsOf,
  Clock,
  Endpoint,
  Input,
  monthRevenue,
  revenueSeries,
  whereOnDays,
  type Period,
  type RevenueSource,
} from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Booking } from '../bookings/booking.entity';

const BOOKED_VALUE: RevenueSource = {
  table: 'booking.booking',
  where: `status <> 'cancelled'`,
  at: 'created_at',
  cents: 'total_cents',
};

type Counts = ResponseOf<typeof routes.getStatusStatistics>['statuses'];

@Controller()
export class StatisticsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  @Endpoint(routes.getBookingStatistics)
  async figures(): Promise<ResponseOf<typeof routes.getBookingStatistics>> {
    const today = this.today();
    const [all, todays, monthRevenueCents] = await Promise.all([
      this.countByStatus({}),
      this.countByStatus({ from: today, to: today }),
      monthRevenue(this.dataSource, BOOKED_VALUE, this.clock.now()),
    ]);
    const total = (counts: Counts): number => counts.reduce((sum, { count }) => sum + count, 0);
    return { bookings: total(all), bookingsToday: total(todays), monthRevenueCents };
  }

  @Endpoint(routes.getStatusStatistics)
  async statuses(
    @Input() { query }: InputOf<typeof routes.getStatusStatistics>,
  ): Promise<{ statuses: Counts }> {
    return { statuses: await this.countByStatus(bucketsOf(query.period, this.today())) };
  }

  @Endpoint(routes.getBookingRevenue)
  revenue(@Input() { query }: InputOf<typeof routes.getBookingRevenue>): Promise<RevenueSeries> {
    return revenueSeries(this.dataSource, BOOKED_VALUE, query.period, this.clock.now());
  }

  private today(): string {
    return wallTimeIn(this.clock.now(), ADMIN_TIME_ZONE).date;
  }

  private async countByStatus(days: Partial<Period>): Promise<Counts> {
    const rows = this.dataSource.createQueryBuilder(Booking, 'b');
    const found = await whereOnDays(rows, 'b.starts_at', days)
      .select('b.status', 'status')
      .addSelect('count(*)', 'count')
      .groupBy('b.status')
      .getRawMany<Counts[number]>();
    return BOOKING_STATUSES.map(
      (status) => found.find((row) => row.status === status) ?? { status, count: 0 },
    );
  }
}
