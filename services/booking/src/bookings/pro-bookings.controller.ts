import {
  bookingProRoutes as routes,
  type Availability,
  type InputOf,
  type Page,
  type ProBooking,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ProBookingsService } from './pro-bookings.service';

@Controller()
export class ProBookingsController {
  constructor(private readonly bookings: ProBookingsService) {}

  @Endpoint(routes.listProBookings)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listProBookings>,
  ): Promise<Page<ProBooking>> {
    return this.bookings.list(pro, query);
  }

  @Endpoint(routes.getProBooking)
  get(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getProBooking>,
  ): Promise<ResponseOf<typeof routes.getProBooking>> {
    return this.bookings.get(pro, params.id);
  }

  @Endpoint(routes.setBookingStatus)
  setStatus(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.setBookingStatus>,
  ): Promise<ProBooking> {
    return this.bookings.setStatus(pro, params.id, body);
  }

  @Endpoint(routes.getProMoveAvailability)
  timesToMoveTo(
    @Caller() pro: Professional,
    @Input() { params, query }: InputOf<typeof routes.getProMoveAvailability>,
  ): Promise<Availability> {
    return this.bookings.timesToMoveTo(pro, params.id, query);
  }

  @Endpoint(routes.moveProBooking)
  move(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.moveProBooking>,
  ): Promise<ProBooking> {
    return this.bookings.move(pro, params.id, body);
  }
}
