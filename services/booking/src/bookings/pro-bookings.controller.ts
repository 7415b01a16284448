import {
  bookingProRoutes as routes,
  deskRoutes,
  type Availability,
  type InputOf,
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
  ): Promise<ResponseOf<typeof routes.listProBookings>> {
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

  @Endpoint(deskRoutes.editDeskBooking)
  edit(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof deskRoutes.editDeskBooking>,
  ): Promise<ProBooking> {
    return this.bookings.edit(pro, params.id, body);
  }

  @Endpoint(deskRoutes.cancelFollowingBookings)
  cancelFollowing(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof deskRoutes.cancelFollowingBookings>,
  ): Promise<{ cancelled: number }> {
    return this.bookings.cancelFollowing(pro, params.id, body);
  }
}
