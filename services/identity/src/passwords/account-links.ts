import { Clock, linkNotFound, lockAddress } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { In, IsNull, MoreThan, type EntityManager } from 'typeorm';
import type { Account } from '../accounts/account.entity';
import { lockAccount } from '../identities/takeover';
import { MailedLink } from '../links/mailed-link.entity';
import { MailedLinks } from '../links/mailed-links';

const PURPOSES = ['password_reset', 'email_change'] as const;
type Purpose = (typeof PURPOSES)[number];

/** The links that hand over an account: to a new password, or to a new address. */
@Injectable()
export class AccountLinks {
  constructor(
    private readonly links: MailedLinks,
    private readonly clock: Clock,
  ) {}

  /** Spends one and ends the account's others. `email` is where it was sent. */
  async spend(
    manager: EntityManager,
    purpose: Purpose,
    token: string,
  ): Promise<{ account: Account; email: string }> {
    const { accountId, email } = await this.links.read(manager, purpose, token);
    // Always in this order, against deadlocks: the address, the account, then its links.
    await lockAddress(manager, email);
    const account = accountId && (await lockAccount(manager, accountId));
    if (!account) throw linkNotFound();
    await this.links.spend(manager, purpose, token);
    await this.expire(manager, account.id);
    return { account, email };
  }

  async expire(manager: EntityManager, accountId: string, only?: Purpose): Promise<void> {
    const now = this.clock.now();
    await manager.update(
      MailedLink,
      { accountId, purpose: only ?? In(PURPOSES), usedAt: IsNull(), expiresAt: MoreThan(now) },
      { expiresAt: now },
    );
  }
}
