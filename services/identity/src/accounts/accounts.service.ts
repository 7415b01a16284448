import type { Profile, ProfileChanges } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  EventPublisher,
  lockAddress,
  violatedConstraint,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, type EntityManager } from 'typeorm';
import { toAccountEvent } from './account-event';
import { indexAccount } from './account-search';
import { toProfile } from './account-views';
import { Account } from './account.entity';
import { emailTaken, usernameTaken, usernameUnavailable } from './sign-up-errors';
import { suffixedUsernames, usernameFromEmail, usernameKey } from './usernames';

export type NewAccount = Pick<Account, 'email' | 'passwordHash' | 'role'> &
  Partial<
    Pick<
      Account,
      | 'emailConfirmedAt'
      | 'referralSource'
      | 'termsAcceptedAt'
      | 'providerId'
      | 'providerRole'
      | 'staffId'
    >
  > & { username?: string | null };

@Injectable()
export class AccountsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  /** The unique constraints decide what is taken, so simultaneous sign-ups cannot both win. */
  async create(
    manager: EntityManager,
    { username: chosen, ...given }: NewAccount,
  ): Promise<Account> {
    // Before the row, as a change of address does: the other order deadlocks with it.
    await lockAddress(manager, given.email);
    const now = this.clock.now();
    const wanted = chosen ?? usernameFromEmail(given.email);
    const alternatives = suffixedUsernames(wanted, now);
    const id = randomUUID();
    for (const username of chosen ? [chosen] : [wanted, ...alternatives]) {
      await manager
        .createQueryBuilder()
        .insert()
        .into(Account)
        .values({
          ...given,
          id,
          username,
          usernameKey: usernameKey(username),
          version: 1,
          createdAt: now,
          updatedAt: now,
        })
        .orIgnore()
        .execute();
      const account = await manager.findOneBy(Account, { email: given.email });
      if (account?.id === id) return this.announce(manager, account);
      if (account) throw emailTaken();
    }
    throw chosen ? usernameTaken(await firstFree(manager, alternatives)) : usernameUnavailable();
  }

  async getProfile(actor: Actor): Promise<Profile> {
    const account = await this.dataSource.manager.findOneBy(Account, { id: actor.accountId });
    return toProfile(existing(account));
  }

  async updateProfile(actor: Actor, { socialLinks, ...given }: ProfileChanges): Promise<Profile> {
    const { username } = given;
    const changes = {
      ...given,
      ...(username && { usernameKey: usernameKey(username) }),
      ...(socialLinks && {
        socialLinks: Object.fromEntries(Object.entries(socialLinks).filter(([, link]) => link)),
      }),
    };
    try {
      return await this.dataSource.transaction(async (manager) =>
        toProfile(await this.change(manager, actor.accountId, changes)),
      );
    } catch (error) {
      if (!username || violatedConstraint(error) !== 'account_username_key') throw error;
      const alternatives = suffixedUsernames(username, this.clock.now());
      throw usernameTaken(await firstFree(this.dataSource.manager, alternatives));
    }
  }

  async change(manager: EntityManager, id: string, changes: Partial<Account>): Promise<Account> {
    const columns = { ...changes, version: () => 'version + 1', updatedAt: this.clock.now() };
    await manager.update(Account, { id }, columns);
    return this.announce(manager, existing(await manager.findOneBy(Account, { id })));
  }

  private async announce(manager: EntityManager, account: Account): Promise<Account> {
    await indexAccount(manager, account);
    await this.events.publish(manager, 'identity.account.changed', toAccountEvent(account));
    return account;
  }
}

export function existing(account: Account | null): Account {
  if (!account) throw new ApiError(404, 'user_not_found', 'Profil non trouvé');
  return account;
}

async function firstFree(manager: EntityManager, usernames: string[]): Promise<string | undefined> {
  const taken = await manager.findBy(Account, { usernameKey: In(usernames.map(usernameKey)) });
  return usernames.find((name) => taken.every((other) => other.usernameKey !== usernameKey(name)));
}
