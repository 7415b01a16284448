import type {
  Availability,
  bookingProRoutes,
  DeskEdit,
  InputOf,
  ProBooking,
  ResponseOf,
  SlotWindow,
} from '@belle-heure/contracts';
import { Clock, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { cancelFollowing, setStatusAtDesk } from '../desk/desk-statuses';
import { editBooking } from '../desk/edit-booking';
import { HomeAddresses } from '../home-visits/home-addresses';
import { BookingDesk, type Seen } from './booking-desk';
import { BookingHistory } from './booking-history.entity';
import { toHistoryEntry, toProBooking } from './booking-views';
import type { Booking } from './booking.entity';
import type { BookingQuery } from './find-bookings';
import { professionalAuthor, type Author, type LockedAgenda } from './locked-agenda';
import { moveBooking } from './move-booking';

type Routes = typeof bookingProRoutes;

const show = ({ booking, salon }: Seen): ProBooking => toProBooking(booking, salon);

@Injectable()
export class ProBookingsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly desk: BookingDesk,
    private readonly addresses: HomeAddresses,
    private readonly clock: Clock,
  ) {}

  async list(
    { providerId }: Professional,
    query: BookingQuery,
  ): Promise<ResponseOf<Routes['listProBookings']>> {
    const [seen, total] = await this.desk.list({ providerId }, query);
    return { ...toPage(seen.map(show), total, query), now: this.clock.now().toISOString() };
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
    return { ...show(seen), history: history.map((row) => toHistoryEntry(row, seen.salon)) };
  }

  async timesToMoveTo(
    { providerId }: Professional,
    id: string,
    window: SlotWindow,
  ): Promise<Availability> {
    return this.desk.timesToMoveTo(await this.desk.get({ providerId }, id), 'professional', window);
  }

  setStatus(
    pro: Professional,
    id: string,
    body: InputOf<Routes['setBookingStatus']>['body'],
  ): Promise<ProBooking> {
    return this.change(pro, id, body, setStatusAtDesk);
  }

  move(
    pro: Professional,
    id: string,
    body: InputOf<Routes['moveProBooking']>['body'],
  ): Promise<ProBooking> {
    return this.change(pro, id, body, moveBooking);
  }

  async edit(pro: Professional, id: string, body: DeskEdit): Promise<ProBooking> {
    const place = body.homeVisit && (await this.addresses.locate(body.homeVisit.address));
    return this.change(pro, id, { ...body, position: place?.position ?? null }, editBooking);
  }

  async cancelFollowing(
    pro: Professional,
    id: string,
    body: { expectedVersion: number },
  ): Promise<{ cancelled: number }> {
    let cancelled = 0;
    await this.change(pro, id, body, async (agenda, booking, _body, author) => {
      cancelled = await cancelFollowing(agenda, booking, author);
    });
    return { cancelled };
  }

  private async change<Body extends { expectedVersion?: number }>(
    pro: Professional,
    id: string,
    body: Body,
    apply: (agenda: LockedAgenda, booking: Booking, body: Body, author: Author) => Promise<void>,
  ): Promise<ProBooking> {
    const target = { id, expectedVersion: body.expectedVersion };
    const seen = await this.desk.edit({ providerId: pro.providerId }, target, (agenda, booking) =>
      apply(agenda, booking, body, professionalAuthor(pro)),
    );
    return show(seen);
  }
}
