import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A service's list price at each of its versions, which lasts until the next one. */
@Entity('price_history')
export class PriceHistory {
  @PrimaryColumn('uuid') serviceId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('timestamptz') since!: Date;
  /** Null while it was not published. */
  @Column('integer', { nullable: true }) priceCents!: number | null;
}
