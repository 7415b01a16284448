import type { Availability, ClientBooking, Page, SlotWindow } from '@belle-heure/contracts';
import { toPage, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { cancellingLosesDeposit } from '../deposits/deposit-fate';
import { refundDeadlinePassed } from '../deposits/deposit-refusals';
import { DepositRequests } from '../deposits/deposit-requests';
import type { LinkHolder } from '../links/booking-links';
import { BookingDesk, type Seen } from './booking-desk';
import { toClientBooking } from './booking-views';
import { changeStatus } from './change-status';
import type { BookingQuery, Scope } from './find-bookings';
import type { Author } from './locked-agenda';
import { moveBooking, type Move } from './move-booking';

type Client = Actor | LinkHolder;

const show = ({ booking, salon, now }: Seen): ClientBooking => toClientBooking(booking, salon, now);

/** A mail gets forwarded, so its link shows no door code. */
function showTo(client: Client, seen: Seen): ClientBooking {
  const view = show(seen);
  if (!('bookingId' in client) || !view.homeVisit) return view;
  return { ...view, homeVisit: { ...view.homeVisit, accessNotes: null } };
}

const scopeOf = (client: Client): Scope =>
  'bookingId' in client ? { id: client.bookingId } : { accountId: client.accountId };

const authorOf = (client: Client): Author => ({
  party: 'client',
  accountId: 'bookingId' in client ? null : client.accountId,
});

@Injectable()
export class ClientBookingsService {
  constructor(
    private readonly desk: BookingDesk,
    private readonly deposits: DepositRequests,
  ) {}

  async list({ accountId }: Actor, query: BookingQuery): Promise<Page<ClientBooking>> {
    const [seen, total] = await this.desk.list({ accountId }, query);
    const items = seen.map((one) => this.deposits.withVoucher(accountId, show(one)));
    return toPage(await Promise.all(items), total, query);
  }

  async get(client: Client, id: string): Promise<ClientBooking> {
    const view = showTo(client, await this.desk.get(scopeOf(client), id));
    return 'bookingId' in client ? view : this.deposits.withVoucher(client.accountId, view);
  }

  async cancel(client: Client, id: string, expected?: 'refund'): Promise<ClientBooking> {
    const seen = await this.desk.edit(scopeOf(client), { id }, (agenda, booking) => {
      if (expected && cancellingLosesDeposit(booking, agenda.now)) throw refundDeadlinePassed();
      return changeStatus(agenda, booking, 'cancelled', authorOf(client));
    });
    return showTo(client, seen);
  }

  async timesToMoveTo(client: Client, id: string, window: SlotWindow): Promise<Availability> {
    return this.desk.timesToMoveTo(await this.desk.get(scopeOf(client), id), 'client', window);
  }

  async move(client: Client, id: string, move: Move): Promise<ClientBooking> {
    const seen = await this.desk.edit(scopeOf(client), { id }, (agenda, booking) =>
      moveBooking(agenda, booking, move, authorOf(client)),
    );
    return showTo(client, seen);
  }
}
