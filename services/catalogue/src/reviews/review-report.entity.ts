import type { ReportReason } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { StoredReview } from './review.entity';

@Entity('review_report')
export class ReviewReport {
  @PrimaryColumn('uuid') @ForeignKey(() => StoredReview, { onDelete: 'CASCADE' }) reviewId!: string;
  /** The reviewed establishment for any member of its team; the account for anyone else. */
  @PrimaryColumn('uuid') reporterId!: string;
  @Column('text') reason!: ReportReason;
  @Column('text', { nullable: true }) details!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
