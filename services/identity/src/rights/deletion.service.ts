import { DELETION_REFUSALS, deletionRefusalOf } from '@belle-heure/contracts';
import { ApiError, EventPublisher, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { MailedLink } from '../links/mailed-link.entity';
import { IdentityCheck } from '../passwords/identity-check';
import { AvatarsService } from '../profiles/avatars.service';
import { Session } from '../sessions/session.entity';
import { StaffInvitation } from '../staff/staff.entities';

@Injectable()
export class DeletionService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly check: IdentityCheck,
    private readonly avatars: AvatarsService,
    private readonly events: EventPublisher,
  ) {}

  async delete(actor: Actor, password: string | undefined): Promise<void> {
    const { id } = await this.check.confirmIdentity(actor, password);
    await this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const account = await manager.findOne(Account, { where: { id }, lock });
      if (account) await this.erase(manager, account);
    });
    // The account is gone whatever becomes of its file: the sweep tries again, and logs a failure.
    await this.avatars.run().catch(() => undefined);
  }

  private async erase(manager: EntityManager, account: Account): Promise<void> {
    const refusal = deletionRefusalOf(account.role, account.providerRole);
    if (refusal) throw new ApiError(409, refusal, DELETION_REFUSALS[refusal]);

    const { id, email, version } = account;
    if (account.providerRole === 'staff') {
      const sessionIds = (await manager.findBy(Session, { accountId: id })).map((one) => one.id);
      await this.events.publish(manager, 'identity.staff-access.ended', { id, sessionIds });
    }
    // Anyone can sign up with an address that is not theirs.
    const emailVerified = account.emailConfirmedAt !== null;
    if (emailVerified) {
      await manager.delete(StaffInvitation, { email });
      await manager.delete(MailedLink, { email, accountId: IsNull() });
    }
    // Its sign-ins, factors, identities and links go with it.
    await manager.delete(Account, { id });

    const tombstone = { id, version: version + 1, state: null };
    await this.events.publish(manager, 'identity.account.changed', tombstone);
    await this.events.publish(manager, 'identity.account.deleted', { id, email, emailVerified });
  }
}
