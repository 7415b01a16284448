import type { LoyaltyProgramme, LoyaltyTransaction } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { Client } from '../clients/client.entities';
import type { EarningTerms } from './earning';

@Entity('loyalty_programme')
export class Programme {
  /** The establishment's id. */
  @PrimaryColumn('uuid') @ForeignKey(() => Agenda) id!: string;
  @Column('jsonb') rules!: LoyaltyProgramme;
}

/** Its three totals are the sums of its ledger. */
@Entity('loyalty_card')
export class Card {
  /** The id of the client's record. */
  @PrimaryColumn('uuid') @ForeignKey(() => Client, { onDelete: 'CASCADE' }) id!: string;
  @Column('bigint') points!: number;
  @Column('integer') visits!: number;
  @Column('bigint') spentCents!: number;
  /** How many entries it has. */
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}

/** What one transaction adds to a card. Entries are never changed: a mistake gets another. */
@Entity('loyalty_transaction')
@Index('loyalty_transaction_card_idx', ['cardId', 'createdAt'])
@Index('loyalty_transaction_booking_idx', ['bookingId'], { where: 'booking_id IS NOT NULL' })
export class LedgerEntry {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Card, { onDelete: 'CASCADE' }) cardId!: string;
  /** Orders the entries of one instant. */
  @Column('integer') cardVersion!: number;
  @Column('text') type!: LoyaltyTransaction['type'];
  @Column('text') description!: string;
  @Column('integer') points!: number;
  @Column('integer') visits!: number;
  @Column('integer') spentCents!: number;
  @Column('uuid', { nullable: true }) bookingId!: string | null;
  @Column('jsonb', { nullable: true }) terms!: EarningTerms | null;
  /** Who gave a bonus or a reward. */
  @Column('uuid', { nullable: true }) staffId!: string | null;
  @Column('text', { nullable: true }) idempotencyKey!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
