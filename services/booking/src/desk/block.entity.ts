import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { BusyRange } from '../availability/busy-range.entity';

/** What makes a busy range a block. The range, which has the same id, says whose time and when. */
@Entity('block')
@Index('block_series_idx', ['seriesId'], { where: 'series_id IS NOT NULL' })
export class Block {
  @PrimaryColumn('uuid') @ForeignKey(() => BusyRange, { onDelete: 'CASCADE' }) id!: string;
  @Column('text', { nullable: true }) label!: string | null;
  @Column('uuid', { nullable: true }) seriesId!: string | null;
  @Column('integer') version!: number;
}
