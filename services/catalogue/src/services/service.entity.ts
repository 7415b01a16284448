import type {
  CategorySlug,
  DynamicPricing,
  Photo,
  ServiceStatus,
  Waiting,
} from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('service')
@Index('service_provider_idx', ['providerId', 'createdAt'])
@Index('service_created_idx', ['createdAt', 'id'], { where: 'NOT deleted' })
@Index('service_price_idx', ['priceCents', 'id'], { where: 'NOT deleted' })
@Index('service_status_idx', ['status', 'category'], { where: 'NOT deleted' })
@Index('service_category_idx', ['category'], { where: 'NOT deleted' })
@Index('service_search_idx', { synchronize: false })
export class Service {
  @PrimaryColumn('uuid') id!: string;
  /** No foreign key: a new professional may publish before their establishment's event arrives. */
  @Column('uuid') providerId!: string;
  @Column('text') title!: string;
  /** Its title folded, for the admin's list. */
  @Column('text', { default: '' }) searchText!: string;
  @Column('text') description!: string;
  @Column('integer') priceCents!: number;
  @Column('integer') durationMinutes!: number;
  @Column('text', { nullable: true }) location!: string | null;
  @Column('text', { nullable: true }) category!: CategorySlug | null;
  @Column('text', { array: true }) subTypes!: string[];
  @Column('text') status!: ServiceStatus;
  @Column('jsonb') dynamicPricing!: DynamicPricing;
  /** Booking's ids; null is the whole team. */
  @Column('uuid', { array: true, nullable: true }) staffIds!: string[] | null;
  @Column('integer', { default: 0 }) cleanUpMinutes!: number;
  @Column('jsonb', { nullable: true }) waiting!: Waiting | null;
  /** Null follows the category. */
  @Column('boolean', { nullable: true }) atHome!: boolean | null;
  @Column('jsonb', { nullable: true }) image!: Photo | null;
  @Column('integer', { default: 0 }) ratingSum!: number;
  @Column('integer', { default: 0 }) ratingCount!: number;

  /** Whether a booking has ever named it, as booking's events tell. */
  @Column('boolean') booked!: boolean;
  /** A deleted service keeps its row, archived, in case a booking's event is still on its way. */
  @Column('boolean') deleted!: boolean;
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}
