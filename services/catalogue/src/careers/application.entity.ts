import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('job_application')
@Index('job_application_created_idx', ['createdAt', 'id'])
@Index('job_application_search_idx', { synchronize: false })
export class Application {
  @PrimaryColumn('uuid') id!: string;
  /** Null for a spontaneous application. */
  @Column('text', { nullable: true }) offerId!: string | null;
  /** A copy, since an offer leaves the content file once it is filled. */
  @Column('text', { nullable: true }) offerTitle!: string | null;
  @Column('text') name!: string;
  @Column('text') email!: string;
  @Column('text', { nullable: true }) link!: string | null;
  @Column('text') message!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('text') searchText!: string;
}
