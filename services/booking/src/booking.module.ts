import { geocoderProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AppointmentsController } from './admin/appointments.controller';
import { AppointmentsService } from './admin/appointments.service';
import { StatisticsController } from './admin/statistics.controller';
import { AgendaController } from './agenda/agenda.controller';
import { AgendaService } from './agenda/agenda.service';
import { ExceptionsController } from './agenda/exceptions.controller';
import { ExceptionsService } from './agenda/exceptions.service';
import { PlanningWriter } from './agenda/planning-writer';
import { StrandedController } from './agenda/stranded.controller';
import { StrandedService } from './agenda/stranded.service';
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
import { CALENDAR_CONTROLLERS, CALENDAR_PROVIDERS } from './calendars/calendar-parts';
import { AgendaDaysService } from './desk/agenda-days.service';
import { BlocksService } from './desk/blocks.service';
import { DeskBookingService } from './desk/desk-booking.service';
import { DeskController } from './desk/desk.controller';
import { ClientsController } from './clients/clients.controller';
import { ClientsService } from './clients/clients.service';
import { DuplicatesController } from './clients/duplicates.controller';
import { DuplicatesService } from './clients/duplicates.service';
import { FileWriter } from './clients/file-writer';
import { NotesController } from './clients/notes.controller';
import { NotesService } from './clients/notes.service';
import { FollowUpsSweep } from './follow-ups/follow-ups.sweep';
import { SpreadsheetsController } from './exports/spreadsheets.controller';
import { PreviewController } from './imports/reading/preview.controller';
import { HomeAddresses } from './home-visits/home-addresses';
import { HomeVisitsController } from './home-visits/home-visits.controller';
import { HomeVisitsService } from './home-visits/home-visits.service';
import { DraftsService } from './imports/drafts.service';
import { ImportsController } from './imports/imports.controller';
import { ImportsService } from './imports/imports.service';
import { ImportsSweep } from './imports/imports.sweep';
import { ReportsController } from './imports/reports.controller';
import { ReportsService } from './imports/reports.service';
import { ImportPurgeSweep } from './imports/retention';
import { BookingLinks } from './links/booking-links';
import { LinkedBookingController } from './links/linked-booking.controller';
import { OverviewController } from './overview/overview.controller';
import { QuietPeriodsController } from './pricing/quiet-periods.controller';
import { QuietPeriodsService } from './pricing/quiet-periods.service';
import { LoyaltyController } from './loyalty/loyalty.controller';
import { LoyaltyService } from './loyalty/loyalty.service';
import { OwnCardsController } from './loyalty/own-cards.controller';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { BookingEraser } from './rights/booking-eraser';
import { ExportController } from './rights/export.controller';
import { FormerStaffGuard } from './staff/former-staff.guard';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';
import { DeletionImpactController } from './rights/deletion-impact.controller';
import { DepositPayments } from './deposits/deposit-payments';
import { DepositPolicies } from './deposits/deposit-policies';
import { DepositRequests } from './deposits/deposit-requests';
import { DepositsController } from './deposits/deposits.controller';
import { JoinService } from './waiting-list/join.service';
import { OfferDispatcher } from './waiting-list/offer-dispatcher';
import { OfferLinks } from './waiting-list/offer-links';
import { OfferReader } from './waiting-list/offer-reader';
import { OffersService } from './waiting-list/offers.service';
import { RequestsService } from './waiting-list/requests.service';
import { WaitingListController } from './waiting-list/waiting-list.controller';
import { WaitingListSweep } from './waiting-list/waiting-list.sweep';

@Module({
  controllers: [
    AgendaController,
    ExceptionsController,
    StrandedController,
    StaffController,
    AvailabilityController,
    HomeVisitsController,
    QuietPeriodsController,
    DepositsController,
    ClientBookingsController,
    LinkedBookingController,
    WaitingListController,
    ProBookingsController,
    ClientsController,
    NotesController,
    DuplicatesController,
    ImportsController,
    ReportsController,
    LoyaltyController,
    OwnCardsController,
    PreviewController,
    SpreadsheetsController,
    DeskController,
    ...CALENDAR_CONTROLLERS,
    OverviewController,
    AppointmentsController,
    StatisticsController,
    ExportController,
    DeletionImpactController,
  ],
  providers: [
    AgendaService,
    PlanningWriter,
    ExceptionsService,
    StrandedService,
    StaffService,
    FormerStaffGuard,
    { provide: APP_GUARD, useExisting: FormerStaffGuard },
    AgendaWriter,
    BookingAnnouncer,
    BookingLinks,
    BookingDesk,
    NewBookingService,
    JoinService,
    RequestsService,
    OffersService,
    OfferDispatcher,
    OfferLinks,
    OfferReader,
    WaitingListSweep,
    geocoderProvider,
    HomeAddresses,
    HomeVisitsService,
    QuietPeriodsService,
    DepositPolicies,
    DepositRequests,
    DepositPayments,
    ClientBookingsService,
    ProBookingsService,
    AgendaDaysService,
    DeskBookingService,
    BlocksService,
    ...CALENDAR_PROVIDERS,
    FileWriter,
    ClientsService,
    NotesService,
    DuplicatesService,
    LoyaltyService,
    DraftsService,
    ImportsService,
    ReportsService,
    ImportsSweep,
    ImportPurgeSweep,
    AppointmentsService,
    ExpirySweep,
    FollowUpsSweep,
    ReplicaHandlers,
    BookingEraser,
    { provide: APP_GUARD, useExisting: BookingEraser },
  ],
})
export class BookingModule {}
