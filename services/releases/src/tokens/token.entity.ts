import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('token')
@Index('token_hash_idx', ['hash'], { unique: true })
export class StoredToken {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') remote!: string;
  /** Who holds it. The history of releases names them by it. */
  @Column('text') label!: string;
  @Column('text') hash!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) usedAt!: Date | null;
}
