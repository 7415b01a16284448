import type { InvoiceFormat, InvoiceStatus } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** One that an establishment uploaded. The platform's own are Stripe's, and are payments. */
@Entity('invoice')
@Index('invoice_number_idx', ['providerId', 'number'], { unique: true, where: 'kept' })
@Index('invoice_booking_idx', ['bookingId'])
@Index('invoice_discard_idx', ['discardAt'])
@Index('invoice_date_idx', ['date', 'id'], { where: 'kept' })
@Index('invoice_amount_idx', ['amountCents', 'id'], { where: 'kept' })
@Index('invoice_status_idx', ['status', 'date', 'id'], { where: 'kept' })
@Index('invoice_search_idx', { synchronize: false })
export class StoredInvoice {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) bookingId!: string | null;
  @Column('text') number!: string;
  @Column('text', { default: '' }) numberKey!: string;
  @Column('date') date!: string;
  @Column('integer') amountCents!: number;
  @Column('text') status!: InvoiceStatus;
  @Column('text') format!: InvoiceFormat;
  @Column('integer') bytes!: number;
  /** False until its file is stored, and again once it is deleted: nobody sees it then. */
  @Column('boolean') kept!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') discardAt!: Date;
}
