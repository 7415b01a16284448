import type { CategorySlug } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What a search filters and sorts on, for one published service of a listed establishment. */
@Entity('search_entry')
@Index('search_entry_provider_idx', ['providerId'])
@Index('search_entry_created_idx', ['createdAt'])
@Index('search_entry_position_idx', ['latitude', 'longitude'])
@Index('search_entry_match_idx', { synchronize: false })
export class SearchEntry {
  @PrimaryColumn('uuid') serviceId!: string;
  @Column('uuid') providerId!: string;
  @Column('tsvector') document!: string;
  @Column('text', { array: true }) communeCodes!: string[];
  /** The public position. */
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  @Column('text', { nullable: true }) category!: CategorySlug | null;
  @Column('text', { array: true }) subTypes!: string[];
  @Column('integer') priceCents!: number;
  /** The service's, or the establishment's while the service has no review. */
  @Column('real') rating!: number;
  @Column('integer') ratingCount!: number;
  @Column('timestamptz') createdAt!: Date;
}

/** Every word that has been indexed: what a mistyped word may be mended to. */
@Entity('search_word')
@Index('search_word_trigram_idx', { synchronize: false })
export class SearchWord {
  @PrimaryColumn('text', { collation: 'C' }) word!: string;
}
