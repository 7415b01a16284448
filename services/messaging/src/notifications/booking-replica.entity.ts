import type { BookingStatus } from '@belle-heure/contracts';
import { ReplicaRow } from '@belle-heure/service-kit';
import { Entity } from 'typeorm';

/** Enough to tell that a waiting notification is no longer true. */
@Entity('booking_replica')
export class BookingReplica extends ReplicaRow<{ status: BookingStatus; startsAt: string }> {}
