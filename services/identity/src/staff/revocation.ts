import { EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { MailedLinks } from '../links/mailed-links';
import { Session } from '../sessions/session.entity';
import { lockTeam } from './establishments';
import { StaffInvitation } from './staff.entities';

const CLIENT_AGAIN = { role: 'user', providerId: null, providerRole: null, staffId: null } as const;

@Injectable()
export class Revocation {
  constructor(
    private readonly accounts: AccountsService,
    private readonly links: MailedLinks,
    private readonly events: EventPublisher,
  ) {}

  /** Ends a staff member's invitation or access, and says whether they had either. Never an owner's. */
  async end(
    manager: EntityManager,
    member: { providerId: string; staffId: string },
  ): Promise<boolean> {
    await lockTeam(manager, member.providerId);
    const invitation = await manager.findOneBy(StaffInvitation, member);
    if (invitation) await this.withdraw(manager, invitation);
    const account = await manager.findOneBy(Account, { ...member, providerRole: 'staff' });
    if (account) await this.dismiss(manager, account);
    return Boolean(invitation ?? account);
  }

  async withdraw(
    manager: EntityManager,
    { providerId, staffId, email }: StaffInvitation,
  ): Promise<void> {
    await manager.delete(StaffInvitation, { providerId, staffId });
    await this.links.expire(manager, { purpose: 'staff_invitation', email, providerId });
  }

  private async dismiss(
    manager: EntityManager,
    { id: accountId, staffId }: Account,
  ): Promise<void> {
    await this.accounts.change(manager, accountId, CLIENT_AGAIN);
    const sessionIds = (await manager.findBy(Session, { accountId })).map(({ id }) => id);
    await manager.delete(Session, { accountId });
    await this.events.publish(manager, 'identity.staff-access.ended', {
      id: accountId,
      sessionIds,
      staffId,
    });
  }
}
