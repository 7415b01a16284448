import { Module } from '@nestjs/common';
import { AgendaController } from './agenda/agenda.controller';
import { AgendaService } from './agenda/agenda.service';
import { AvailabilityController } from './availability/availability.controller';
import { AgendaWriter } from './bookings/agenda-writer';
import { BookingAnnouncer } from './bookings/booking-announcer';
import { BookingDesk } from './bookings/booking-desk';
import { ClientBookingsController } from './bookings/client-bookings.controller';
import { ClientBookingsService } from './bookings/client-bookings.service';
import { ExpirySweep } from './bookings/expiry.sweep';
import { NewBookingService } from './bookings/new-booking.service';
import { ProBookingsController } from './bookings/pro-bookings.controller';
import { ProBookingsService } from './bookings/pro-bookings.service';
import { FollowUpsSweep } from './follow-ups/follow-ups.sweep';
import { BookingLinks } from './links/booking-links';
import { LinkedBookingController } from './links/linked-booking.controller';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';

@Module({
  controllers: [
    AgendaController,
    StaffController,
    AvailabilityController,
    ClientBookingsController,
    LinkedBookingController,
    ProBookingsController,
  ],
  providers: [
    AgendaService,
    StaffService,
    AgendaWriter,
    BookingAnnouncer,
    BookingLinks,
    BookingDesk,
    NewBookingService,
    ClientBookingsService,
    ProBookingsService,
    ExpirySweep,
    FollowUpsSweep,
    ReplicaHandlers,
  ],
})
export class BookingModule {}
