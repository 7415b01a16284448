import type {
  BookingParty,
  BookingSource,
  BookingStatus,
  Deposit,
  DepositMoney,
  HomeVisit,
  Relative,
} from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import type { Timing } from '../availability/layout';
import { Client } from '../clients/client.entities';
import { Staff } from '../staff/staff.entity';

/** A service as it was when booked: later changes to the menu leave it alone. */
export interface BookingLine extends Timing {
  serviceId: string;
  title: string;
  /** Before any discount. */
  listPriceCents: number;
  priceCents: number;
  /** The establishment set this price by hand, and no discount applies to it. */
  agreed?: true;
}

@Entity('booking')
@Index('booking_provider_start_idx', ['providerId', 'startsAt'])
@Index('booking_provider_created_idx', ['providerId', 'createdAt'])
@Index('booking_account_idx', ['accountId', 'startsAt'])
@Index('booking_client_idx', ['clientId', 'startsAt'])
@Index('booking_created_idx', ['createdAt', 'id'])
@Index('booking_start_idx', ['startsAt', 'id'])
@Index('booking_status_idx', ['status', 'startsAt'])
@Index('booking_search_idx', { synchronize: false })
@Index('booking_series_idx', ['seriesId'], { where: 'series_id IS NOT NULL' })
@Index('booking_provider_expiry_idx', ['providerId', 'expiresAt'], {
  where: 'expires_at IS NOT NULL',
})
@Index('booking_expiry_idx', ['expiresAt'], { where: 'expires_at IS NOT NULL' })
@Index('booking_reminder_idx', ['reminderDueAt'], { where: 'reminder_due_at IS NOT NULL' })
@Index('booking_invitation_idx', ['invitationDueAt'], { where: 'invitation_due_at IS NOT NULL' })
@Index('booking_idempotency_idx', ['accountId', 'idempotencyKey'], {
  unique: true,
  where: 'idempotency_key IS NOT NULL',
})
export class Booking {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('uuid') @ForeignKey(() => Staff) staffId!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  @Column('jsonb') lines!: BookingLine[];
  /** The lines, and any travel fee. */
  @Column('integer') totalCents!: number;
  @Column('text', { nullable: true }) location!: string | null;
  @Column('text', { nullable: true }) notes!: string | null;
  /** The establishment's own, where `notes` are the client's. */
  @Column('text', { nullable: true }) teamNotes!: string | null;
  /** See `searchTextOf`. */
  @Column('text', { default: '' }) searchText!: string;
  @Column('jsonb', { nullable: true }) homeVisit!: HomeVisit | null;
  /** Its time may overlap something else, or lie outside the hours. */
  @Column('boolean', { default: false }) forced!: boolean;
  @Column('uuid', { nullable: true }) seriesId!: string | null;
  @Column('text', { default: 'online' }) source!: BookingSource;

  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('text') firstName!: string;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  /** Only for a client with no account. */
  @Column('text', { nullable: true }) email!: string | null;
  /** Who comes, if not the person above. */
  @Column('jsonb', { nullable: true }) bookedFor!: Relative | null;
  /** The record, in the client file, of whoever comes. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => Client) clientId!: string | null;

  @Column('text') status!: BookingStatus;
  /** Set only while pending. */
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  @Column('text', { nullable: true }) cancelledBy!: BookingParty | null;

  @Column('jsonb', { nullable: true }) deposit?: Deposit | null;
  /** Billing's copy, at billing's version. It changes without a new version of the booking. */
  @Column('jsonb', { nullable: true }) depositMoney?: (DepositMoney & { version: number }) | null;

  /** Nobody was told of its last change, and nothing is to be sent about it. */
  @Column('boolean', { default: false }) silent!: boolean;
  @Column('timestamptz', { nullable: true }) reminderDueAt!: Date | null;
  /** Of the invitation to review, as is `invitedAt`. */
  @Column('timestamptz', { nullable: true }) invitationDueAt!: Date | null;
  @Column('timestamptz', { nullable: true }) invitedAt!: Date | null;

  @Column('text', { nullable: true }) idempotencyKey!: string | null;
  /** Tells a repeat of a request from another request under the same key. */
  @Column('text', { nullable: true }) requestDigest!: string | null;
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
}
