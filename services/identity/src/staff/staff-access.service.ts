import type { Page, StaffAccess } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  EventPublisher,
  invalidFields,
  wholeList,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan, Not, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { MailedLink } from '../links/mailed-link.entity';
import { MailedLinks } from '../links/mailed-links';
import { establishmentNameOf, lockTeam } from './establishments';
import { Revocation } from './revocation';
import { StaffInvitation, StaffReplica } from './staff.entities';

export const MAX_INVITATIONS_A_DAY = 50;

/** The owner's side of staff accounts. */
@Injectable()
export class StaffAccessService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly links: MailedLinks,
    private readonly revocation: Revocation,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async list({ providerId }: Professional): Promise<Page<StaffAccess>> {
    const accesses = await this.dataSource.query<StaffAccess[]>(
      `SELECT staff_id AS "staffId", email, 'active' AS status
       FROM identity.account WHERE provider_id = $1 AND provider_role = 'staff'
       UNION ALL
       SELECT staff_id, email, CASE WHEN expires_at > $2 THEN 'invited' ELSE 'expired' END
       FROM identity.staff_invitation WHERE provider_id = $1
       ORDER BY email`,
      [providerId, this.clock.now()],
    );
    return wholeList(accesses);
  }

  invite({ providerId }: Professional, staffId: string, email: string): Promise<StaffAccess> {
    return this.dataSource.transaction(async (manager) => {
      await lockTeam(manager, providerId);
      await requireInvitable(manager, { providerId, staffId, email });
      await this.requireBelowDailyLimit(manager, providerId);
      const earlier = await manager.findOneBy(StaffInvitation, { providerId, staffId });
      if (earlier && earlier.email !== email) await this.revocation.withdraw(manager, earlier);

      const purpose = 'staff_invitation';
      const link = await this.links.issue(manager, { purpose, email, accountId: null, providerId });
      const invitation = { providerId, staffId, email, expiresAt: new Date(link.expiresAt) };
      await manager.upsert(StaffInvitation, invitation, ['providerId', 'staffId']);
      await this.events.publish(manager, 'identity.staff-invitation.requested', {
        ...link,
        establishmentName: await establishmentNameOf(manager, providerId),
      });
      return { staffId, email, status: 'invited' };
    });
  }

  revoke({ providerId }: Professional, staffId: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      if (await this.revocation.end(manager, { providerId, staffId })) return;
      throw new ApiError(404, 'staff_access_not_found', 'Cette personne n’a pas d’accès.');
    });
  }

  private async requireBelowDailyLimit(manager: EntityManager, providerId: string): Promise<void> {
    const createdAt = MoreThan(new Date(this.clock.now().getTime() - 86_400_000));
    if ((await manager.countBy(MailedLink, { providerId, createdAt })) >= MAX_INVITATIONS_A_DAY) {
      const message = `Vous pouvez envoyer ${MAX_INVITATIONS_A_DAY} invitations par jour au maximum.`;
      throw new ApiError(429, 'too_many_invitations', message);
    }
  }
}

/** Someone just added may have no replica yet. That is let through: joining checks it again. */
async function requireInvitable(
  manager: EntityManager,
  { providerId, staffId, email }: Omit<StaffInvitation, 'expiresAt'>,
): Promise<void> {
  const replica = await manager.findOneBy(StaffReplica, { id: staffId });
  if (replica && replica.state?.providerId !== providerId) {
    throw new ApiError(404, 'staff_not_found', 'Cette personne ne fait pas partie de l’équipe.');
  }
  if (await manager.existsBy(Account, { providerId, staffId })) {
    throw new ApiError(409, 'already_joined', 'Cette personne a déjà un accès.');
  }
  if (replica?.state?.active === false) {
    throw new ApiError(409, 'staff_inactive', 'Réactivez cette personne avant de l’inviter.');
  }
  const taken =
    (await manager.existsBy(Account, { providerId, email })) ||
    (await manager.existsBy(StaffInvitation, { providerId, email, staffId: Not(staffId) }));
  if (taken) {
    throw invalidFields({ email: ['Cette adresse est déjà celle d’une personne de l’équipe.'] });
  }
}
