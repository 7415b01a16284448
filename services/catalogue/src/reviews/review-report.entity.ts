import type { ReportReason } from '@belle-heure/contracts';
import { ReportRow } from '@belle-heure/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { StoredReview } from './review.entity';

@Entity('review_report')
@Index('review_report_once_idx', ['reviewId', 'reporterId'], { unique: true })
@Index('review_report_created_idx', ['createdAt', 'id'])
@Index('review_report_status_idx', ['status', 'createdAt', 'id'])
@Index('review_report_search_idx', { synchronize: false })
export class ReviewReport extends ReportRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => StoredReview, { onDelete: 'CASCADE' }) reviewId!: string;
  /** The reviewed establishment for any member of its team; the account for anyone else. */
  @Column('uuid') reporterId!: string;
  @Column('text') reason!: ReportReason;
  @Column('text', { nullable: true }) details!: string | null;
}
