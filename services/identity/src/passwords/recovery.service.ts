import { EventPublisher, lockAddress } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import { DataSource } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { Passwords } from '../accounts/passwords';
import { SecurityNotices } from '../accounts/security-notices';
import { Takeover } from '../identities/takeover';
import { MailedLinks } from '../links/mailed-links';
import { SessionsService, type SignIn } from '../sessions/sessions.service';
import { EntryThrottles } from '../throttling/entry-throttles';
import { AccountLinks } from './account-links';

const purpose = 'password_reset';

/** Far more than issuing a link takes, so that the time of an answer does not say if one was. */
export const RECOVERY_ANSWER_MS = 300;

@Injectable()
export class RecoveryService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    private readonly links: MailedLinks,
    private readonly accountLinks: AccountLinks,
    private readonly throttles: EntryThrottles,
    private readonly notices: SecurityNotices,
    private readonly events: EventPublisher,
    private readonly takeover: Takeover,
  ) {}

  async request(email: string, request: FastifyRequest): Promise<void> {
    await this.throttles.recovery(request, email);
    await Promise.all([sleep(RECOVERY_ANSWER_MS), this.mailLink(email)]);
  }

  async read(token: string): Promise<{ email: string }> {
    const { email } = await this.links.read(this.dataSource.manager, purpose, token);
    return { email };
  }

  /** The sign-in is a first factor only: an account that has a second still owes it. */
  async reset(token: string, password: string, request: FastifyRequest): Promise<SignIn> {
    await this.read(token);
    const passwordHash = await this.passwords.hashNew(password);
    const signIn = await this.dataSource.transaction(async (manager) => {
      const { account } = await this.accountLinks.spend(manager, purpose, token);
      await this.takeover.byAddressOwner(manager, account);
      const changed = await this.accounts.change(manager, account.id, { passwordHash });
      await this.sessions.endSessions(manager, account.id);
      await this.notices.send(manager, changed, 'password_changed');
      return this.sessions.open(manager, changed, { method: 'recovery', request });
    });
    await this.throttles.welcome(request, signIn.account.email);
    return signIn;
  }

  private mailLink(email: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockAddress(manager, email);
      // Locked, so that no link goes to an address that the account is just leaving.
      const lock = { mode: 'pessimistic_read' } as const;
      const account = await manager.findOne(Account, { where: { email }, lock });
      if (!account) return;
      const accountId = account.id;
      const link = await this.links.issue(manager, { purpose, email, accountId });
      await this.events.publish(manager, 'identity.password-reset.requested', {
        ...link,
        accountId,
      });
    });
  }
}
