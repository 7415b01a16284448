import type { MarketingConsent } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';

/** One person, as one establishment knows them. */
@Entity('client')
@Index('client_name_idx', ['providerId', 'nameText'])
@Index('client_name_key_idx', ['providerId', 'nameKey'])
@Index('client_phone_idx', ['providerId', 'phone'])
@Index('client_blocked_idx', ['providerId'], { where: 'blocked' })
@Index('client_email_idx', ['email'], { where: 'email IS NOT NULL' })
export class Client {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('text') firstName!: string;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('date', { nullable: true }) birthday!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('boolean') blocked!: boolean;
  @Column('jsonb', { nullable: true }) marketingConsent!: MarketingConsent | null;

  /** This and the next three come from `matchingKeys`. */
  @Column('text') firstNameKey!: string;
  @Column('text') nameKey!: string;
  @Column('text') nameText!: string;
  @Column('text', { nullable: true }) phoneDigits!: string | null;

  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
}

/** The `relativeKey` of an account's own record. */
export const HOLDER = '';

/** The record that an account's bookings go to. A merge can leave one record with several ties. */
@Entity('client_tie')
@Index('client_tie_client_idx', ['clientId'])
export class ClientTie {
  @PrimaryColumn('uuid') accountId!: string;
  @PrimaryColumn('uuid') providerId!: string;
  /** The name key of the relative that the account books for, or `HOLDER`. */
  @PrimaryColumn('text') relativeKey!: string;
  /** As the account typed it. */
  @Column('text', { nullable: true }) relativeName!: string | null;
  @Column('uuid') @ForeignKey(() => Client, { onDelete: 'CASCADE' }) clientId!: string;
  @Column('text') madeBy!: 'booking' | 'email';
  @Column('timestamptz') createdAt!: Date;
}

@Entity('client_note')
@Index('client_note_client_idx', ['clientId', 'createdAt'])
export class Note {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Client, { onDelete: 'CASCADE' }) clientId!: string;
  @Column('text') text!: string;
  /** Null for the note that a merge leaves. */
  @Column('uuid', { nullable: true }) staffId!: string | null;
  @Column('timestamptz') createdAt!: Date;
}

/** Two records that look alike and are two people. Stored in both directions. */
@Entity('distinct_pair')
@Index('distinct_pair_other_idx', ['otherId'])
export class DistinctPair {
  @PrimaryColumn('uuid') @ForeignKey(() => Client, { onDelete: 'CASCADE' }) clientId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => Client, { onDelete: 'CASCADE' }) otherId!: string;
}
