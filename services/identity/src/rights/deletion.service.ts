import type { deletionImpactRoutes, ResponseOf } from '@belle-heure/contracts';
import { ApiError, AuditLog, type Actor, type Audited } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { ownedProviderIdOf } from '../accounts/account-views';
import { Account } from '../accounts/account.entity';
import { existing } from '../accounts/accounts.service';
import { accountSubject } from '../admin/account-subject';
import { IdentityCheck } from '../passwords/identity-check';
import { AvatarsService } from '../profiles/avatars.service';
import { establishmentNameOf } from '../staff/establishments';
import { AccountRemoval } from './account-removal';

export type DeletionImpact = ResponseOf<typeof deletionImpactRoutes.identity>;

async function auditedOf(manager: EntityManager, account: Account): Promise<Audited> {
  const action = ownedProviderIdOf(account) ? 'establishment.closed' : 'account.deleted';
  return { action, targetId: account.id, subject: await accountSubject(manager, account) };
}

@Injectable()
export class DeletionService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly check: IdentityCheck,
    private readonly avatars: AvatarsService,
    private readonly removal: AccountRemoval,
    private readonly audit: AuditLog,
  ) {}

  async delete(actor: Actor, password: string | undefined): Promise<void> {
    const { id } = await this.check.confirmIdentity(actor, password);
    await this.commit(async (manager) => {
      const account = await this.removal.lock(manager, id);
      if (!account) return;
      if (account.role === 'admin')
        await this.audit.record(manager, actor, await auditedOf(manager, account));
      await this.removal.remove(manager, account);
    });
  }

  deleteAsAdmin(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return this.commit(async (manager) => {
      const account = existing(await this.removal.lock(manager, id));
      if (id === admin.accountId) {
        const message = 'Votre propre compte se supprime depuis la page Connexion et sécurité.';
        throw new ApiError(409, 'own_account', message);
      }
      await this.audit.record(manager, admin, { ...(await auditedOf(manager, account)), reason });
      await this.removal.remove(manager, account, { byAdmin: true });
    });
  }

  async impact(id: string): Promise<DeletionImpact> {
    const { manager } = this.dataSource;
    const account = existing(await manager.findOneBy(Account, { id }));
    const providerId = ownedProviderIdOf(account);
    if (!providerId) return { establishment: null };
    const name = await establishmentNameOf(manager, providerId);
    const staffAccounts = await manager.countBy(Account, { providerId, providerRole: 'staff' });
    return { establishment: { id: providerId, name, staffAccounts } };
  }

  private async commit(deletion: (manager: EntityManager) => Promise<void>): Promise<void> {
    await this.dataSource.transaction(deletion);
    // The account is gone whatever becomes of its file: the sweep tries again, and logs a failure.
    await this.avatars.run().catch(() => undefined);
  }
}
