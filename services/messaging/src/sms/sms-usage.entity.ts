import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sms_usage')
export class SmsUsage {
  /** In Paris. */
  @PrimaryColumn('date') day!: string;
  @Column('integer') sent!: number;
}
