import { EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { ownedProviderIdOf } from '../accounts/account-views';
import { Account } from '../accounts/account.entity';
import { keepAnAdmin } from '../admin/last-admin';
import { MailedLink } from '../links/mailed-link.entity';
import { Provider } from '../providers/provider.entity';
import { Session } from '../sessions/session.entity';
import { lockTeam } from '../staff/establishments';
import { Revocation } from '../staff/revocation';
import { StaffInvitation } from '../staff/staff.entities';

/** Identity's part of a deletion, whoever asks for it. */
@Injectable()
export class AccountRemoval {
  constructor(
    private readonly revocation: Revocation,
    private readonly events: EventPublisher,
  ) {}

  /** Comes first. Null if the account is already gone. */
  async lock(manager: EntityManager, id: string): Promise<Account | null> {
    await keepAnAdmin(manager, id);
    const providerId = (await manager.findOneBy(Account, { id }))?.providerId;
    if (providerId) await lockTeam(manager, providerId);
    return manager.findOne(Account, { where: { id }, lock: { mode: 'pessimistic_write' } });
  }

  async remove(
    manager: EntityManager,
    account: Account,
    cause: { byAdmin?: true } = {},
  ): Promise<void> {
    const { id, email, version, staffId } = account;
    if (account.providerRole === 'staff') {
      const sessionIds = (await manager.findBy(Session, { accountId: id })).map((one) => one.id);
      await this.events.publish(manager, 'identity.staff-access.ended', {
        id,
        sessionIds,
        staffId,
      });
    }
    // Anyone can sign up with an address that is not theirs.
    const emailVerified = account.emailConfirmedAt !== null;
    if (emailVerified) {
      await manager.delete(StaffInvitation, { email });
      await manager.delete(MailedLink, { email, accountId: IsNull() });
    }
    // Its sign-ins, factors, identities and links go with it.
    await manager.delete(Account, { id });
    const ownedProviderId = ownedProviderIdOf(account);
    if (ownedProviderId) await this.close(manager, ownedProviderId);

    const tombstone = { id, version: version + 1, state: null };
    await this.events.publish(manager, 'identity.account.changed', tombstone);
    const deleted = { id, email, emailVerified, ownedProviderId, ...cause };
    await this.events.publish(manager, 'identity.account.deleted', deleted);
  }

  /** Its staff keep their accounts, as clients. */
  private async close(manager: EntityManager, providerId: string): Promise<void> {
    for (const { staffId } of await manager.findBy(Account, { providerId })) {
      if (staffId) await this.revocation.end(manager, { providerId, staffId });
    }
    await manager.delete(StaffInvitation, { providerId });
    await manager.delete(MailedLink, { providerId });
    await manager.delete(Provider, { id: providerId });
    const tombstone = { id: providerId, version: 2, state: null };
    await this.events.publish(manager, 'identity.provider.registered', tombstone);
  }
}
