import type { Invitation } from '@belle-heure/contracts';
import { ApiError, Clock, linkNotFound, unavailable, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, Not, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { Passwords } from '../accounts/passwords';
import { MailedLinks } from '../links/mailed-links';
import { Session } from '../sessions/session.entity';
import { establishmentNameOf, lockTeam } from './establishments';
import { StaffInvitation, StaffReplica } from './staff.entities';

const purpose = 'staff_invitation';
const STAFF = { role: 'professional', providerRole: 'staff' } as const;

/** The invited person's side. The link proves their address, so joining also verifies it. */
@Injectable()
export class JoiningService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly links: MailedLinks,
    private readonly clock: Clock,
  ) {}

  async read(token: string): Promise<Invitation> {
    const { manager } = this.dataSource;
    const { email, providerId } = await this.find(manager, token);
    return {
      email,
      establishmentName: await establishmentNameOf(manager, providerId),
      hasAccount: await manager.existsBy(Account, { email }),
    };
  }

  async signUp(token: string, password: string): Promise<void> {
    await this.find(this.dataSource.manager, token);
    const passwordHash = await this.passwords.hashNew(password);
    await this.dataSource.transaction(async (manager) => {
      const { email, providerId, staffId } = await this.spend(manager, token);
      const now = this.clock.now();
      await this.accounts.create(manager, {
        ...STAFF,
        email,
        providerId,
        staffId,
        passwordHash,
        emailConfirmedAt: now,
        termsAcceptedAt: now,
      });
    });
  }

  accept({ accountId, sessionId }: Actor, token: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { email, providerId, staffId } = await this.spend(manager, token);
      const account = await manager.findOneBy(Account, { id: accountId, email });
      if (!account) {
        throw new ApiError(409, 'other_address', 'Cette invitation est pour une autre adresse.');
      }
      if (account.role !== 'user') {
        const message =
          'Ce compte a déjà un espace professionnel. Demandez une invitation à une autre adresse.';
        throw new ApiError(409, 'already_professional', message);
      }
      // Until now, anyone could have signed up with this address: only the link's reader stays in.
      if (!account.emailConfirmedAt)
        await manager.delete(Session, { accountId, id: Not(sessionId) });
      const emailConfirmedAt = account.emailConfirmedAt ?? this.clock.now();
      const grants = { ...STAFF, providerId, staffId, emailConfirmedAt };
      await this.accounts.change(manager, accountId, grants);
    });
  }

  private async find(manager: EntityManager, token: string): Promise<StaffInvitation> {
    const { email, providerId } = await this.links.read(manager, purpose, token);
    const invitation =
      providerId && (await manager.findOneBy(StaffInvitation, { providerId, email }));
    if (!invitation) throw linkNotFound();
    return invitation;
  }

  private async spend(manager: EntityManager, token: string): Promise<StaffInvitation> {
    await lockTeam(manager, (await this.find(manager, token)).providerId);
    // Found again: it may have been used or withdrawn during the wait for the lock.
    const invitation = await this.find(manager, token);
    const { providerId, staffId } = invitation;
    const replica = await manager.findOneBy(StaffReplica, { id: staffId });
    if (!replica) throw unavailable();
    if (!replica.state?.active || replica.state.providerId !== providerId) throw linkNotFound();
    await this.links.spend(manager, purpose, token);
    await manager.delete(StaffInvitation, { providerId, staffId });
    return invitation;
  }
}
