import type { ConversationReportReason } from '@belle-heure/contracts';
import { ReportRow } from '@belle-heure/service-kit';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/**
 * Between two accounts, an establishment being stored as its owner's: writing to either id then
 * gives the same row, whichever replica arrives first. Every write locks this row first.
 */
@Entity('conversation')
@Check('conversation_pair_check', 'first_account_id < second_account_id')
@Index('conversation_pair_idx', ['firstAccountId', 'secondAccountId'], { unique: true })
@Index('conversation_opener_idx', ['openedBy', 'openedAt'])
export class StoredConversation {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') firstAccountId!: string;
  @Column('uuid') secondAccountId!: string;
  @Column('uuid') openedBy!: string;
  @Column('timestamptz') openedAt!: Date;
  @Column('integer', { default: 0 }) lastSeq!: number;
  @Column('timestamptz', { nullable: true }) lastMessageAt!: Date | null;
}

const InConversation = (): PropertyDecorator =>
  ForeignKey(() => StoredConversation, { onDelete: 'CASCADE' });

/** One account's side of a conversation. */
@Entity('participant')
@Index('participant_account_idx', ['accountId', 'unreadCount'])
@Index('participant_mail_due_idx', ['mailDueAt'], { where: 'mail_due_at IS NOT NULL' })
export class Participant {
  @PrimaryColumn('uuid') @InConversation() conversationId!: string;
  @PrimaryColumn('uuid') accountId!: string;
  @Column('uuid') peerId!: string;
  @Column('integer', { default: 0 }) readSeq!: number;
  @Column('integer', { default: 0 }) unreadCount!: number;
  /** When this account blocked its peer. */
  @Column('timestamptz', { nullable: true }) blockedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) mailDueAt!: Date | null;
  /** Whether the current run of unread messages has had its mail. */
  @Column('boolean', { default: false }) mailed!: boolean;
}

@Entity('message')
@Index('message_seq_idx', ['conversationId', 'seq'], { unique: true })
export class StoredMessage {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @InConversation() conversationId!: string;
  @Column('integer') seq!: number;
  @Column('uuid') senderId!: string;
  @Column('text') content!: string;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('conversation_report')
@Index('conversation_report_once_idx', ['conversationId', 'lastSeq'], { unique: true })
@Index('conversation_report_created_idx', ['createdAt', 'id'])
@Index('conversation_report_status_idx', ['status', 'createdAt', 'id'])
@Index('conversation_report_reported_idx', ['reportedId'])
@Index('conversation_report_search_idx', { synchronize: false })
export class StoredReport extends ReportRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @InConversation() conversationId!: string;
  @Column('uuid') reporterId!: string;
  @Column('uuid') reportedId!: string;
  /** The reported party's last message at the time. Admins read no further. */
  @Column('integer') lastSeq!: number;
  @Column('text') reason!: ConversationReportReason;
  @Column('text', { nullable: true }) details!: string | null;
}

export const CONVERSATION_ENTITIES = [StoredConversation, Participant, StoredMessage, StoredReport];
