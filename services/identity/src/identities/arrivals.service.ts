import { Clock, lockAddress } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { SecurityNotices } from '../accounts/security-notices';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { VerificationService } from '../verification/verification.service';
import { alreadyLinked, emailMissing, emailUnproven, linkedElsewhere } from './identity-errors';
import { LinkedIdentity } from './linked-identity.entity';
import { OidcFlows, type Arrival } from './oidc-flows';
import { lockAccount, Takeover } from './takeover';

/** What becomes of someone whom a provider has vouched for. */
@Injectable()
export class ArrivalsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly flows: OidcFlows,
    private readonly accounts: AccountsService,
    private readonly sessions: SessionsService,
    private readonly takeover: Takeover,
    private readonly verification: VerificationService,
    private readonly notices: SecurityNotices,
    private readonly clock: Clock,
  ) {}

  async exchange(code: string, verifier: string, request: FastifyRequest): Promise<SignIn> {
    const arrival = await this.flows.redeem(code, verifier);
    const { sessionId } = arrival;
    return this.dataSource.transaction(async (manager) => {
      if (sessionId) return this.link(manager, arrival, sessionId);
      const account = await this.accountOf(manager, arrival);
      return this.sessions.open(manager, account, { method: 'oauth', request });
    });
  }

  /** The sign-in that asked carries on, so its second factor is not asked for again. */
  private async link(manager: EntityManager, arrival: Arrival, sessionId: string): Promise<SignIn> {
    const { accountId } = await this.sessions.requireOpen(manager, { sessionId });
    const account = await lockAccount(manager, accountId);
    // Read again: a takeover may have ended it during the wait for the lock.
    const session = await this.sessions.requireOpen(manager, { sessionId });
    await this.attach(manager, account, arrival);
    await this.notices.send(manager, account, 'identity_linked');
    return this.sessions.signInOf(account, session);
  }

  private async accountOf(manager: EntityManager, arrival: Arrival): Promise<Account> {
    const { issuer, subject, email, emailVerified } = arrival.person;
    if (email) await lockAddress(manager, email);
    const known = await manager.findOneBy(LinkedIdentity, { issuer, subject });
    if (known) {
      const account = await lockAccount(manager, known.accountId);
      // No row is left if it was unlinked during the wait for the lock.
      const { affected } = await manager.update(LinkedIdentity, known.id, { email });
      if (affected) return account;
    }

    if (!email) throw emailMissing(arrival.provider);
    const namesake = await manager.findOneBy(Account, { email });
    if (!namesake) return this.signUp(manager, arrival, email);
    if (!emailVerified) throw emailUnproven(arrival.provider);
    const account = await this.takeover.byAddressOwner(manager, namesake);
    await this.attach(manager, account, arrival);
    await this.notices.send(manager, account, 'identity_linked');
    return account;
  }

  private async signUp(manager: EntityManager, arrival: Arrival, email: string): Promise<Account> {
    const now = this.clock.now();
    const account = await this.accounts.create(manager, {
      email,
      passwordHash: null,
      role: 'user',
      emailConfirmedAt: arrival.person.emailVerified ? now : null,
      termsAcceptedAt: now,
    });
    await this.attach(manager, account, arrival);
    return account.emailConfirmedAt ? account : this.verification.begin(manager, account);
  }

  /** The unique constraints decide, so two accounts cannot both win one identity. */
  private async attach(manager: EntityManager, account: Account, arrival: Arrival): Promise<void> {
    const { provider, person } = arrival;
    const { issuer, subject, email } = person;
    const identity = { id: randomUUID(), accountId: account.id, provider: provider.id };
    await manager
      .createQueryBuilder()
      .insert()
      .into(LinkedIdentity)
      .values({ ...identity, issuer, subject, email, createdAt: this.clock.now() })
      .orIgnore()
      .execute();
    const holder = await manager.findOneBy(LinkedIdentity, { issuer, subject });
    if (holder?.id === identity.id) return;
    const isElsewhere = holder && holder.accountId !== account.id;
    throw isElsewhere ? linkedElsewhere(provider) : alreadyLinked(provider);
  }
}
