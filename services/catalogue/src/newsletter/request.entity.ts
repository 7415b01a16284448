import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** An address that someone typed. It is no consent until its owner confirms the mailed link. */
@Entity('newsletter_request')
@Index('newsletter_request_email_idx', ['email'])
@Index('newsletter_request_token_idx', ['tokenHash'], { unique: true })
export class NewsletterRequest {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') email!: string;
  @Column('text') tokenHash!: string;
  @Column('text') consentWording!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) usedAt!: Date | null;
}
