import type { CategorySlug, Photo, Practice } from '@belle-heure/contracts';
import { SEARCH_NAME } from '@belle-heure/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('establishment')
@Index('establishment_slug_idx', ['slug'], { unique: true })
@Index('establishment_geocode_idx', ['geocodeAt'], { where: 'geocode_at IS NOT NULL' })
@Index('establishment_search_idx', { synchronize: false })
export class Establishment {
  @PrimaryColumn('uuid') id!: string;
  /** Its page's address. It outlives a change of name, since links to it are out there. */
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text', SEARCH_NAME) searchName?: string | null;
  @Column('text', { array: true }) types!: CategorySlug[];
  @Column('jsonb', { nullable: true }) logo!: Photo | null;
  /** The stars of its published reviews, added up, and how many those are. */
  @Column('integer', { default: 0 }) ratingSum!: number;
  @Column('integer', { default: 0 }) ratingCount!: number;
  @Column('text', { nullable: true }) bio!: string | null;
  @Column('text', { nullable: true }) siret!: string | null;
  /** The one that an admin checked: the badge does not carry over to another. */
  @Column('text', { nullable: true }) verifiedSiret!: string | null;
  @Column('integer', { default: 0 }) verificationVersion!: number;
  @Column('text', { nullable: true }) experienceLevel!: Practice['experienceLevel'];
  @Column('text', { nullable: true }) workSchedule!: Practice['workSchedule'];
  @Column('text', { nullable: true }) workLocation!: Practice['workLocation'];
  @Column('text', { nullable: true }) workplaceType!: Practice['workplaceType'];

  @Column('text') street!: string;
  @Column('text') postcode!: string;
  @Column('text') city!: string;
  @Column('boolean', { default: false }) privateAddress!: boolean;
  /** Its commune's code, then its arrondissement's if it is in one. */
  @Column('text', { array: true }) communeCodes!: string[];
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  /** When the geocoder is next to be asked; null once the position is settled. */
  @Column('timestamptz', { nullable: true }) geocodeAt!: Date | null;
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
