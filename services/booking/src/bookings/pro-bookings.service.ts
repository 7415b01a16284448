import type {
  Availability,
  bookingProRoutes,
  InputOf,
  Page,
  ProBooking,
  ResponseOf,
  SlotWindow,
} from '@belle-heure/contracts';
import { toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BookingDesk, type Seen } from './booking-desk';
import { BookingHistory } from './booking-history.entity';
import { toHistoryEntry, toProBooking } from './booking-views';
import { changeStatus } from './change-status';
import type { BookingQuery } from './find-bookings';
import { moveBooking } from './move-booking';

type Routes = typeof bookingProRoutes;

const show = ({ booking, salon }: Seen): ProBooking => toProBooking(booking, salon);

@Injectable()
export class ProBookingsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly desk: BookingDesk,
  ) {}

  async list({ providerId }: Professional, query: BookingQuery): Promise<Page<ProBooking>> {
    const [seen, total] = await this.desk.list({ providerId }, query);
    return toPage(seen.map(show), total, query);
  }

  async get(
    { providerId }: Professional,
    id: string,
  ): Promise<ResponseOf<Routes['getProBooking']>> {
    const seen = await this.desk.get({ providerId }, id);
    const history = await this.dataSource.manager.find(BookingHistory, {
      where: { bookingId: id },
      order: { version: 'ASC' },
    });
    return { ...show(seen), history: history.map(toHistoryEntry) };
  }

  async setStatus(
    { providerId, accountId }: Professional,
    id: string,
    { status, expectedVersion }: InputOf<Routes['setBookingStatus']>['body'],
  ): Promise<ProBooking> {
    const seen = await this.desk.edit({ providerId }, { id, expectedVersion }, (agenda, booking) =>
      changeStatus(agenda, booking, status, { party: 'professional', accountId }),
    );
    return show(seen);
  }

  async timesToMoveTo(
    { providerId }: Professional,
    id: string,
    window: SlotWindow,
  ): Promise<Availability> {
    return this.desk.timesToMoveTo(await this.desk.get({ providerId }, id), 'professional', window);
  }

  async move(
    { providerId, accountId }: Professional,
    id: string,
    { expectedVersion, ...move }: InputOf<Routes['moveProBooking']>['body'],
  ): Promise<ProBooking> {
    const seen = await this.desk.edit({ providerId }, { id, expectedVersion }, (agenda, booking) =>
      moveBooking(agenda, booking, move, { party: 'professional', accountId }),
    );
    return show(seen);
  }
}
