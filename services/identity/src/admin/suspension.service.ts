import { ApiError, AuditLog, Clock, EventPublisher, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService, existing } from '../accounts/accounts.service';
import { Session } from '../sessions/session.entity';
import { accountSubject } from './account-subject';
import { keepAnAdmin } from './last-admin';

/** A sign-in locks the row too, so none slips in while the others are being ended. */
async function locked(manager: EntityManager, id: string): Promise<Account> {
  const lock = { mode: 'for_no_key_update' } as const;
  return existing(await manager.findOne(Account, { where: { id }, lock }));
}

/** Doing either twice changes and records nothing more. */
@Injectable()
export class SuspensionService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly audit: AuditLog,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  suspend(admin: Actor, id: string, reason: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await keepAnAdmin(manager, id);
      const account = await locked(manager, id);
      if (account.id === admin.accountId) {
        throw new ApiError(409, 'own_account', 'Vous ne pouvez pas suspendre votre propre compte.');
      }
      if (account.suspendedAt) return;
      await this.accounts.change(manager, id, { suspendedAt: this.clock.now() });
      await this.signOut(manager, account);
      const entry = { targetId: account.id, subject: await accountSubject(manager, account) };
      await this.audit.record(manager, admin, { action: 'account.suspended', ...entry, reason });
    });
  }

  restore(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const account = await locked(manager, id);
      if (!account.suspendedAt) return;
      await this.accounts.change(manager, id, { suspendedAt: null });
      const entry = { targetId: account.id, subject: await accountSubject(manager, account) };
      await this.audit.record(manager, admin, { action: 'account.restored', ...entry, reason });
    });
  }

  private async signOut(
    manager: EntityManager,
    { id, providerRole, staffId }: Account,
  ): Promise<void> {
    if (providerRole === 'staff') {
      const sessionIds = (await manager.findBy(Session, { accountId: id })).map((one) => one.id);
      await this.events.publish(manager, 'identity.staff-access.ended', {
        id,
        sessionIds,
        staffId,
      });
    }
    await manager.delete(Session, { accountId: id });
  }
}
