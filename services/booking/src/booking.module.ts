import { geocoderProvider } from '@belle-heure/service-kit';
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
import { HomeAddresses } from './home-visits/home-addresses';
import { HomeVisitsController } from './home-visits/home-visits.controller';
import { HomeVisitsService } from './home-visits/home-visits.service';
import { BookingLinks } from './links/booking-links';
import { LinkedBookingController } from './links/linked-booking.controller';
import { OverviewController } from './overview/overview.controller';
import { QuietPeriodsController } from './pricing/quiet-periods.controller';
import { QuietPeriodsService } from './pricing/quiet-periods.service';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';

@Module({
  controllers: [
    AgendaController,
    StaffController,
    AvailabilityController,
    HomeVisitsController,
    QuietPeriodsController,
    ClientBookingsController,
    LinkedBookingController,
    ProBookingsController,
    OverviewController,
  ],
  providers: [
    AgendaService,
    StaffService,
    AgendaWriter,
    BookingAnnouncer,
    BookingLinks,
    BookingDesk,
    NewBookingService,
    geocoderProvider,
    HomeAddresses,
    HomeVisitsService,
    QuietPeriodsService,
    ClientBookingsService,
    ProBookingsService,
    ExpirySweep,
    FollowUpsSweep,
    ReplicaHandlers,
  ],
})
export class BookingModule {}
