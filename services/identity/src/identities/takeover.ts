import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { Factor, RecoveryCode } from '../factors/factor.entities';
import { MailedLink } from '../links/mailed-link.entity';
import { Session } from '../sessions/session.entity';
import { LinkedIdentity } from './linked-identity.entity';

/** Changes to an account's ways in take turns, until the transaction ends. */
export function lockAccount(manager: EntityManager, id: string): Promise<Account> {
  return manager.findOneOrFail(Account, { where: { id }, lock: { mode: 'for_no_key_update' } });
}

/** Anyone can sign up with an address that is not theirs, and wait for its owner to move in. */
@Injectable()
export class Takeover {
  constructor(
    private readonly accounts: AccountsService,
    private readonly clock: Clock,
  ) {}

  /**
   * For when someone has just proved that the account's address is theirs. If nobody had before,
   * every way in that was set up meanwhile is closed. Gives the account, now verified.
   */
  async byAddressOwner(manager: EntityManager, { id }: Pick<Account, 'id'>): Promise<Account> {
    const account = await lockAccount(manager, id);
    if (account.emailConfirmedAt) return account;
    const emailConfirmedAt = this.clock.now();
    // The operator made it, so its factors are its owner's: a mailbox must not be enough.
    if (account.role === 'admin') return this.accounts.change(manager, id, { emailConfirmedAt });

    const owned = { accountId: id };
    for (const wayIn of [Session, Factor, RecoveryCode, LinkedIdentity]) {
      await manager.delete(wayIn, owned);
    }
    await manager.update(
      MailedLink,
      { ...owned, usedAt: IsNull() },
      { expiresAt: emailConfirmedAt },
    );
    return this.accounts.change(manager, id, { emailConfirmedAt, passwordHash: null });
  }
}
