import type { FactorType } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity';

@Entity('factor')
@Index('factor_account_idx', ['accountId'])
export class Factor {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  @Column('text') type!: FactorType;
  @Column('text') friendlyName!: string;
  /** TOTP: inside a JWE whose key derives from IDENTITY_SECRET. */
  @Column('text', { nullable: true }) sealedSecret!: string | null;
  /** TOTP: the 30-second step of the last code accepted. Only a later one is accepted next. */
  @Column('integer', { nullable: true }) lastStep!: number | null;
  @Column('text', { nullable: true }) phone!: string | null;
  /** Null until a first code is proved: it protects nothing until then. */
  @Column('timestamptz', { nullable: true }) verifiedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}

/** It outlives its factor and its sign-in, since it counts towards the limits on SMS. */
@Entity('factor_challenge')
@Index('factor_challenge_account_idx', ['accountId'])
@Index('factor_challenge_phone_idx', ['phone'], { where: 'phone IS NOT NULL' })
export class FactorChallenge {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  @Column('uuid') factorId!: string;
  @Column('uuid') sessionId!: string;
  /** Where the code was sent, if one was. */
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) codeHash!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) usedAt!: Date | null;
}

/** Using one deletes its row. */
@Entity('recovery_code')
export class RecoveryCode {
  @PrimaryColumn('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  @PrimaryColumn('text') codeHash!: string;
}
