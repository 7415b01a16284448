import type { Availability, ClientBooking, Page, SlotWindow } from '@belle-heure/contracts';
import { toPage, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { BookingDesk, type Seen } from './booking-desk';
import { toClientBooking } from './booking-views';
import { changeStatus } from './change-status';
import type { BookingQuery } from './find-bookings';
import { moveBooking, type Move } from './move-booking';

const show = ({ booking, salon, now }: Seen): ClientBooking => toClientBooking(booking, salon, now);

@Injectable()
export class ClientBookingsService {
  constructor(private readonly desk: BookingDesk) {}

  async list({ accountId }: Actor, query: BookingQuery): Promise<Page<ClientBooking>> {
    const [seen, total] = await this.desk.list({ accountId }, query);
    return toPage(seen.map(show), total, query);
  }

  async get({ accountId }: Actor, id: string): Promise<ClientBooking> {
    return show(await this.desk.get({ accountId }, id));
  }

  async cancel({ accountId }: Actor, id: string): Promise<ClientBooking> {
    const seen = await this.desk.edit({ accountId }, { id }, (agenda, booking) =>
      changeStatus(agenda, booking, 'cancelled', { party: 'client', accountId }),
    );
    return show(seen);
  }

  async timesToMoveTo({ accountId }: Actor, id: string, window: SlotWindow): Promise<Availability> {
    return this.desk.timesToMoveTo(await this.desk.get({ accountId }, id), 'client', window);
  }

  async move({ accountId }: Actor, id: string, move: Move): Promise<ClientBooking> {
    const seen = await this.desk.edit({ accountId }, { id }, (agenda, booking) =>
      moveBooking(agenda, booking, move, { party: 'client', accountId }),
    );
    return show(seen);
  }
}
