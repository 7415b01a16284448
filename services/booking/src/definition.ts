import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { Agenda } from './agenda/agenda.entity';
import { AgendaService } from './agenda/agenda.service';
import { HoursExceptionRow } from './agenda/hours-exception.entity';
import { StrandedMark } from './agenda/stranded-mark.entity';
import { BusyRange } from './availability/busy-range.entity';
import { BookingModule } from './booking.module';
import { BookingHistory } from './bookings/booking-history.entity';
import { Booking } from './bookings/booking.entity';
import { ExpirySweep } from './bookings/expiry.sweep';
import { Feed, OutsideCalendarRow } from './calendars/calendar.entities';
import { CalendarsSweep } from './calendars/calendars.sweep';
import { Client, ClientTie, DistinctPair, Note } from './clients/client.entities';
import { bookingSettings, type BookingSettings } from './config';
import { Block } from './desk/block.entity';
import { DeskRequest } from './desk/desk-request.entity';
import { FollowUpsSweep } from './follow-ups/follow-ups.sweep';
import { Run } from './imports/import-run.entity';
import { Batch, Mark, Rejection, SentService } from './imports/import.entities';
import { ImportsSweep } from './imports/imports.sweep';
import { ImportPurgeSweep } from './imports/retention';
import { Imports1798156841000 } from './migrations/1798156841000-imports';
import { Card, LedgerEntry, Programme } from './loyalty/loyalty.entities';
import { Agendas1798156800000 } from './migrations/1798156800000-agendas';
import { FollowUps1798156801000 } from './migrations/1798156801000-follow-ups';
import { Desk1798156803000 } from './migrations/1798156803000-desk';
import { Planning1798156804000 } from './migrations/1798156804000-planning';
import { Visits1798156802000 } from './migrations/1798156802000-visits';
import { ErasedAccounts1798156814000 } from './migrations/1798156814000-erased-accounts';
import { PriceHistory } from './pricing/price-history.entity';
import { Clients1798156805000 } from './migrations/1798156805000-clients';
import { Loyalty1798156806000 } from './migrations/1798156806000-loyalty';
import { Audit1798156830000 } from './migrations/1798156830000-audit';
import { AdminAppointments1798156833000 } from './migrations/1798156833000-admin-appointments';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { AccountReplica, EstablishmentReplica, ServiceReplica } from './replicas/replica.entities';
import { BookingEraser } from './rights/booking-eraser';
import { ErasedAccount } from './rights/erased-account.entity';
import { EndedSession } from './staff/ended-session.entity';
import { FormerStaffGuard } from './staff/former-staff.guard';
import { Staff } from './staff/staff.entity';
import { Closures1798156832000 } from './migrations/1798156832000-closures';
import { Calendars1798156842001 } from './migrations/1798156842001-calendars';
import { HoldKinds1798156842000 } from './migrations/1798156842000-hold-kinds';
import { publishedStates } from './published-states';
import { WaitingList1798156844000 } from './migrations/1798156844000-waiting-list';
import { WaitingListSweep } from './waiting-list/waiting-list.sweep';
import { OfferRow, WaitingLine, WaitingRequestRow } from './waiting-list/waiting.entities';
import { DepositPayments } from './deposits/deposit-payments';
import { PayoutAccountReplica } from './deposits/payout-account.entity';
import { Deposits1798156845000 } from './migrations/1798156845000-deposits';
import { ReadIndexes1798156850000 } from './migrations/1798156850000-read-indexes';

export const bookingService: ServiceDefinition<BookingSettings> = {
  name: 'booking',
  settings: bookingSettings,
  routes: routesByService.booking,
  module: BookingModule,
  entities: [
    Agenda,
    Staff,
    HoursExceptionRow,
    StrandedMark,
    EndedSession,
    Booking,
    BookingHistory,
    BusyRange,
    Block,
    DeskRequest,
    Feed,
    OutsideCalendarRow,
    PriceHistory,
    Client,
    ClientTie,
    Note,
    DistinctPair,
    Programme,
    Card,
    LedgerEntry,
    WaitingLine,
    WaitingRequestRow,
    OfferRow,
    Run,
    Batch,
    Rejection,
    Mark,
    SentService,
    AccountReplica,
    EstablishmentReplica,
    ServiceReplica,
    PayoutAccountReplica,
    ErasedAccount,
  ],
  migrations: [
    Agendas1798156800000,
    FollowUps1798156801000,
    Visits1798156802000,
    Desk1798156803000,
    Planning1798156804000,
    Clients1798156805000,
    Loyalty1798156806000,
    ErasedAccounts1798156814000,
    Audit1798156830000,
    Closures1798156832000,
    AdminAppointments1798156833000,
    Imports1798156841000,
    HoldKinds1798156842000,
    Calendars1798156842001,
    WaitingList1798156844000,
    Deposits1798156845000,
    ReadIndexes1798156850000,
  ],
  eventHandlers: [DepositPayments, AgendaService, ReplicaHandlers, FormerStaffGuard, BookingEraser],
  states: publishedStates,
  replicas: {
    'identity.account.changed': [AccountReplica],
    'catalogue.establishment.changed': [EstablishmentReplica],
    'catalogue.service.changed': [ServiceReplica],
    'billing.payout-account.changed': [PayoutAccountReplica],
  },
  sweeps: [
    ImportsSweep,
    ImportPurgeSweep,
    WaitingListSweep,
    ExpirySweep,
    FollowUpsSweep,
    CalendarsSweep,
    BookingEraser,
  ],
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
