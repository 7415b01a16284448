import type { EventData } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { Replica } from '@belle-heure/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { initialOf } from './author-name';

/** What a review needs of a booking: neither its price, nor a surname or a phone. */
export interface Visit {
  completed: boolean;
  providerId: string;
  accountId: string | null;
  firstName: string;
  initial: string | null;
  date: string;
  timeZone: string;
  services: { id: string; title: string }[];
}

@Entity('booking_replica')
@Index('booking_replica_provider_idx', { synchronize: false })
export class BookingReplica implements Replica<Visit> {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
  @Column('jsonb', { nullable: true }) state!: Visit | null;
}

export function toVisit(
  booking: NonNullable<EventData<'booking.booking.changed'>['state']>,
): Visit {
  const { status, providerId, client, startsAt, timeZone, lines } = booking;
  return {
    completed: status === 'completed',
    providerId,
    accountId: client.accountId,
    firstName: client.firstName,
    initial: initialOf(client.lastName),
    date: wallTimeIn(startsAt, timeZone).date,
    timeZone,
    services: lines.map(({ serviceId, title }) => ({ id: serviceId, title })),
  };
}
