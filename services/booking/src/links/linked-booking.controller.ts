import {
  bookingLinkRoutes as routes,
  type Availability,
  type ClientBooking,
  type InputOf,
} from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ClientBookingsService } from '../bookings/client-bookings.service';
import { BookingLinks } from './booking-links';

@Controller()
export class LinkedBookingController {
  constructor(
    private readonly links: BookingLinks,
    private readonly bookings: ClientBookingsService,
  ) {}

  @Endpoint(routes.getLinkedBooking)
  async get(@Input() { headers }: InputOf<typeof routes.getLinkedBooking>): Promise<ClientBooking> {
    const holder = await this.links.open(headers['x-booking-token']);
    return this.bookings.get(holder, holder.bookingId);
  }

  @Endpoint(routes.cancelLinkedBooking)
  async cancel(
    @Input() { headers, query }: InputOf<typeof routes.cancelLinkedBooking>,
  ): Promise<ClientBooking> {
    const holder = await this.links.open(headers['x-booking-token']);
    return this.bookings.cancel(holder, holder.bookingId, query.expected);
  }

  @Endpoint(routes.getLinkedAvailability)
  async timesToMoveTo(
    @Input() { headers, query }: InputOf<typeof routes.getLinkedAvailability>,
  ): Promise<Availability> {
    const holder = await this.links.open(headers['x-booking-token']);
    return this.bookings.timesToMoveTo(holder, holder.bookingId, query);
  }

  @Endpoint(routes.moveLinkedBooking)
  async move(
    @Input() { headers, body }: InputOf<typeof routes.moveLinkedBooking>,
  ): Promise<ClientBooking> {
    const holder = await this.links.open(headers['x-booking-token']);
    return this.bookings.move(holder, holder.bookingId, body);
  }
}
