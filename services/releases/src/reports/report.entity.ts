import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What one browser has said of one release. Nothing in it leads to a person. */
@Entity('report')
@Index('report_source_idx', ['remote', 'version', 'source'])
export class Report {
  @PrimaryColumn('text') remote!: string;
  @PrimaryColumn('text') version!: string;
  @PrimaryColumn('text') visitor!: string;
  /** See `sourceOf`. */
  @Column('integer') source!: number;
  @Column('boolean') loadFailed!: boolean;
  @Column('boolean') renderFailed!: boolean;
  @Column('timestamptz') at!: Date;
}
