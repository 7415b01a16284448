import type { Release } from '@belle-heure/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Written once, and never changed or deleted: a page that is open may still load its files. */
@Entity('release')
export class StoredRelease {
  @PrimaryColumn('text') remote!: string;
  @PrimaryColumn('text') version!: string;
  @Column('jsonb') description!: Release;
  @Column('text') storageKey!: string;
  @Column('timestamptz') publishedAt!: Date;
}
