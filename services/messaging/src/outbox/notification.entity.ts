import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

export type Channel = 'email' | 'sms';
export type NotificationStatus = 'waiting' | 'sent' | 'dropped' | 'refused';

/** One mail or SMS. Once settled it keeps no content, and only stops a repeat from being sent. */
@Entity('notification')
@Unique('notification_once', ['kind', 'cause', 'version'])
@Index('notification_waiting', ['channel', 'retryAt'], { where: `status = 'waiting'` })
@Index('notification_by_expiry', ['expiresAt'])
@Index('notification_by_account', ['accountId'])
export class Notification {
  @PrimaryColumn('uuid') id!: string;
  /** The name of its template. */
  @Column('text') kind!: string;
  @Column('text') cause!: string;
  /** Those of one kind and cause leave in this order. */
  @Column('integer') version!: number;
  @Column('text') channel!: Channel;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  /** Set when it is for whoever owns this establishment. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  /** Null for the account's own. */
  @Column('text', { nullable: true }) address!: string | null;
  @Column('jsonb', { nullable: true }) data!: object | null;
  @Column('text') status!: NotificationStatus;
  /** Why it has not left. */
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('integer') attempts!: number;
  /** By the database's clock: the end of a back-off, or of a process's claim. */
  @Column('timestamptz') retryAt!: Date;
  @Column('timestamptz', { nullable: true }) heldUntil!: Date | null;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}
