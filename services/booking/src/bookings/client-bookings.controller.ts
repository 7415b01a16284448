import {
  bookingClientRoutes as routes,
  type Availability,
  type ClientBooking,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ClientBookingsService } from './client-bookings.service';
import { NewBookingService } from './new-booking.service';

@Controller()
export class ClientBookingsController {
  constructor(
    private readonly newBookings: NewBookingService,
    private readonly bookings: ClientBookingsService,
  ) {}

  @Endpoint(routes.createBooking)
  create(
    @Caller() actor: Actor,
    @Input() { body, headers }: InputOf<typeof routes.createBooking>,
  ): Promise<ClientBooking> {
    return this.newBookings.book(actor, body, headers['idempotency-key']);
  }

  @Endpoint(routes.listBookings)
  list(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.listBookings>,
  ): Promise<Page<ClientBooking>> {
    return this.bookings.list(actor, query);
  }

  @Endpoint(routes.getBooking)
  get(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.getBooking>,
  ): Promise<ClientBooking> {
    return this.bookings.get(actor, params.id);
  }

  @Endpoint(routes.cancelBooking)
  cancel(
    @Caller() actor: Actor,
    @Input() { params, query }: InputOf<typeof routes.cancelBooking>,
  ): Promise<ClientBooking> {
    return this.bookings.cancel(actor, params.id, query.expected);
  }

  @Endpoint(routes.getMoveAvailability)
  timesToMoveTo(
    @Caller() actor: Actor,
    @Input() { params, query }: InputOf<typeof routes.getMoveAvailability>,
  ): Promise<Availability> {
    return this.bookings.timesToMoveTo(actor, params.id, query);
  }

  @Endpoint(routes.moveBooking)
  move(
    @Caller() actor: Actor,
    @Input() { params, body }: InputOf<typeof routes.moveBooking>,
  ): Promise<ClientBooking> {
    return this.bookings.move(actor, params.id, body);
  }
}
