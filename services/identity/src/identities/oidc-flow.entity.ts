import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { Session } from '../sessions/session.entity';

/** Who a provider says came to it. */
export interface ProvenPerson {
  issuer: string;
  subject: string;
  email: string | null;
  emailVerified: boolean;
}

/** One trip to a provider and back. It has a state on the way out, and a code on the way back. */
@Entity('oidc_flow')
@Unique('oidc_flow_state_key', ['stateHash'])
@Unique('oidc_flow_code_key', ['codeHash'])
@Index('oidc_flow_session_idx', ['sessionId'])
@Index('oidc_flow_expiry_idx', ['expiresAt'])
export class OidcFlow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') provider!: string;
  @Column('text', { nullable: true }) stateHash!: string | null;
  @Column('text') nonce!: string;
  /** PKCE between us and the provider. */
  @Column('text') providerVerifier!: string;
  /** PKCE between the browser and us. */
  @Column('text') codeChallenge!: string;
  @Column('text') redirectTo!: string;
  /** The sign-in that asked for a link. Null when the trip is itself a sign-in. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Session, { onDelete: 'CASCADE' })
  sessionId!: string | null;
  @Column('text', { nullable: true }) codeHash!: string | null;
  @Column('jsonb', { nullable: true }) person!: ProvenPerson | null;
  @Column('timestamptz') expiresAt!: Date;
}
