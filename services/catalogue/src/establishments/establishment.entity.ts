import type { CategorySlug, Photo } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('establishment')
@Index('establishment_city_idx', ['cityKey'])
export class Establishment {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text', { array: true }) types!: CategorySlug[];
  @Column('jsonb', { nullable: true }) logo!: Photo | null;
  /** The stars of its published reviews, added up, and how many those are. */
  @Column('integer', { default: 0 }) ratingSum!: number;
  @Column('integer', { default: 0 }) ratingCount!: number;
  @Column('text', { nullable: true }) bio!: string | null;
  @Column('text', { nullable: true }) siret!: string | null;

  @Column('text') street!: string;
  @Column('text') postcode!: string;
  @Column('text') city!: string;
  /** The city as searches compare it. */
  @Column('text') cityKey!: string;
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  @Column('text') timeZone!: string;

  @Column('text') phone!: string;
  @Column('text') email!: string;
  @Column('text', { nullable: true }) website!: string | null;
  @Column('text', { nullable: true }) facebook!: string | null;
  @Column('text', { nullable: true }) instagram!: string | null;

  /** An unlisted establishment keeps its data, but clients can neither find nor book it. */
  @Column('boolean') listed!: boolean;
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
}
