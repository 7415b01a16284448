import { Column, Entity, Index, IsNull, PrimaryColumn } from 'typeorm';

@Entity('review')
@Index('review_booking_idx', ['bookingId'], { unique: true })
@Index('review_account_idx', ['accountId'])
@Index('review_provider_idx', ['providerId', 'publishedAt'])
export class StoredReview {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') bookingId!: string;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('text', { nullable: true }) author!: string | null;
  @Column('uuid', { array: true }) serviceIds!: string[];
  @Column('text', { array: true }) serviceTitles!: string[];
  @Column('date') visitedOn!: string;
  @Column('text') timeZone!: string;

  @Column('smallint') stars!: number;
  @Column('text', { nullable: true }) comment!: string | null;
  @Column('timestamptz') publishedAt!: Date;

  @Column('text', { nullable: true }) reply!: string | null;
  @Column('timestamptz', { nullable: true }) repliedAt!: Date | null;

  /** Set by the admin who removes it. The row stays, so that its booking gets no other review. */
  @Column('text', { nullable: true }) removalReason!: string | null;
}

export const NOT_REMOVED = { removalReason: IsNull() };
