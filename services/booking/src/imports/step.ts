import type { EventPublisher } from '@belle-heure/service-kit';
import type { BookingAnnouncer } from '../bookings/booking-announcer';
import type { LockedAgenda } from '../bookings/locked-agenda';
import type { Run } from './import-run.entity';

/** One transaction of a run. What it changes in the run's counts, settings and undoing is saved with it. */
export interface Step {
  agenda: LockedAgenda;
  run: Run;
  events: EventPublisher;
  announcer: BookingAnnouncer;
}
