import { Module } from '@nestjs/common';
import { AgendaController } from './agenda/agenda.controller';
import { AgendaService } from './agenda/agenda.service';
import { AvailabilityController } from './availability/availability.controller';
import { AgendaWriter } from './bookings/agenda-writer';
import { BookingDesk } from './bookings/booking-desk';
import { ClientBookingsController } from './bookings/client-bookings.controller';
import { ClientBookingsService } from './bookings/client-bookings.service';
import { ExpirySweep } from './bookings/expiry.sweep';
import { NewBookingService } from './bookings/new-booking.service';
import { ProBookingsController } from './bookings/pro-bookings.controller';
import { ProBookingsService } from './bookings/pro-bookings.service';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';

@Module({
  controllers: [
    AgendaController,
    StaffController,
    AvailabilityController,
    ClientBookingsController,
    ProBookingsController,
  ],
  providers: [
    AgendaService,
    StaffService,
    AgendaWriter,
    BookingDesk,
    NewBookingService,
    ClientBookingsService,
    ProBookingsService,
    ExpirySweep,
    ReplicaHandlers,
  ],
})
export class BookingModule {}
