import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('newsletter_subscription')
@Index('newsletter_subscription_email_idx', ['email'], { unique: true })
@Index('newsletter_subscription_token_idx', ['unsubscribeToken'], { unique: true })
@Index('newsletter_subscription_consented_idx', ['consentedAt', 'id'])
@Index('newsletter_subscription_search_idx', { synchronize: false })
export class Subscription {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') email!: string;
  /** A copy of the sentence that was agreed to, since the form's may change. */
  @Column('text') consentWording!: string;
  @Column('timestamptz') consentedAt!: Date;
  /** Not hashed, since every issue must carry it. All that it can do is erase this row. */
  @Column('text') unsubscribeToken!: string;
  @Column('text') searchText!: string;
}
