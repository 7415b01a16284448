import type { identityRoutes, InputOf } from '@belle-heure/contracts';
import { AuditLog, Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { accountSubject } from '../admin/account-subject';
import { lockAccount } from '../identities/takeover';
import { ProvidersService } from '../providers/providers.service';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { VerificationService } from '../verification/verification.service';
import { AccountsService } from './accounts.service';
import { Passwords } from './passwords';
import { notAClient } from './sign-up-errors';

type ClientSignUp = InputOf<typeof identityRoutes.signUp>['body'];
type ProfessionalSignUp = InputOf<typeof identityRoutes.signUpProfessional>['body'];
type Promotion = InputOf<typeof identityRoutes.becomeProfessional>['body'];

/** Each way in is one transaction, so there is never a half-made account. */
@Injectable()
export class SignUpService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    private readonly verification: VerificationService,
    private readonly providers: ProvidersService,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async signUpClient(
    { email, password, data }: ClientSignUp,
    request: FastifyRequest,
  ): Promise<SignIn> {
    const passwordHash = await this.passwords.hashNew(password);
    return this.dataSource.transaction(async (manager) => {
      const account = await this.accounts.create(manager, {
        email,
        passwordHash,
        role: 'user',
        username: data?.username,
        referralSource: data?.referral_source,
        termsAcceptedAt: this.clock.now(),
      });
      const begun = await this.verification.begin(manager, account);
      return this.sessions.open(manager, begun, { method: 'password', request });
    });
  }

  async signUpProfessional(input: ProfessionalSignUp, request: FastifyRequest): Promise<SignIn> {
    const { password, establishment, ...given } = input;
    const passwordHash = await this.passwords.hashNew(password);
    const termsAcceptedAt = this.clock.now();
    return this.dataSource.transaction(async (manager) => {
      const account = await this.providers.register(manager, {
        establishment,
        ownerEmail: input.email,
        saveOwner: (ownership) =>
          this.accounts.create(manager, { ...given, ...ownership, passwordHash, termsAcceptedAt }),
      });
      const begun = await this.verification.begin(manager, account);
      return this.sessions.open(manager, begun, { method: 'password', request });
    });
  }

  becomeProfessional(actor: Actor, { establishment, referralSource }: Promotion): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await this.sessions.requireOpen(manager, actor);
      const account = await lockAccount(manager, actor.accountId);
      if (account.role !== 'user') throw notAClient(account.role);
      await this.providers.register(manager, {
        establishment,
        ownerEmail: account.email,
        saveOwner: (ownership) =>
          this.accounts.change(manager, account.id, {
            ...ownership,
            referralSource: referralSource ?? account.referralSource,
            termsAcceptedAt: this.clock.now(),
          }),
      });
    });
  }

  async createAdmin(email: string, password: string): Promise<void> {
    const passwordHash = await this.passwords.hashNew(password);
    await this.dataSource.transaction(async (manager) => {
      const admin = await this.accounts.create(manager, { email, passwordHash, role: 'admin' });
      await this.audit.record(manager, null, {
        action: 'admin.created',
        targetId: admin.id,
        subject: await accountSubject(manager, admin),
      });
    });
  }
}
