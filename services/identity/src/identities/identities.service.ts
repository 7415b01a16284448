import type { AuthSettings } from '@belle-heure/contracts';
import { ApiError, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SecurityNotices } from '../accounts/security-notices';
import { IdentityCheck } from '../passwords/identity-check';
import { SessionsService } from '../sessions/sessions.service';
import { alreadyLinked, lastWayIn } from './identity-errors';
import { LinkedIdentity } from './linked-identity.entity';
import { OidcClients } from './oidc-clients';
import { OidcFlows, type Departure } from './oidc-flows';
import { lockAccount } from './takeover';

@Injectable()
export class IdentitiesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clients: OidcClients,
    private readonly flows: OidcFlows,
    private readonly sessions: SessionsService,
    private readonly check: IdentityCheck,
    private readonly notices: SecurityNotices,
  ) {}

  describe(): Pick<AuthSettings, 'external' | 'providers'> {
    const providers = this.clients.providers.map(({ id, name }) => ({ id, name }));
    const external = Object.fromEntries(providers.map(({ id }) => [id, true]));
    return { external: { email: true, ...external }, providers };
  }

  /** A link is a lasting way in, so it takes the password or else a recent sign-in. */
  async beginLink(actor: Actor, departure: Departure, password?: string): Promise<string> {
    const { manager } = this.dataSource;
    const provider = this.clients.named(departure.provider);
    if (password) await this.check.confirmIdentity(actor, password);
    else this.check.requireRecent(await this.sessions.requireOpen(manager, actor));
    const linked = { accountId: actor.accountId, issuer: provider.issuer };
    if (await manager.existsBy(LinkedIdentity, linked)) throw alreadyLinked(provider);
    return this.flows.depart(departure, actor.sessionId);
  }

  unlink(actor: Actor, id: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { accountId } = await this.sessions.requireOpen(manager, actor);
      const account = await lockAccount(manager, accountId);
      const linked = await manager.findBy(LinkedIdentity, { accountId });
      const hasPassword = account.passwordHash !== null;
      const hasOtherProvider = linked.some(
        (other) =>
          other.id !== id && this.clients.providers.some(({ issuer }) => issuer === other.issuer),
      );
      if (id === accountId && hasPassword) throw hasOtherProvider ? passwordStays() : lastWayIn();
      if (!linked.some((identity) => identity.id === id)) {
        throw new ApiError(404, 'identity_not_found', 'Ce compte associé n’existe pas.');
      }
      if (!hasPassword && !hasOtherProvider) throw lastWayIn();
      await manager.delete(LinkedIdentity, { id });
      await this.notices.send(manager, account, 'identity_unlinked');
    });
  }
}

function passwordStays(): ApiError {
  const message = 'La connexion par mot de passe ne peut pas être supprimée.';
  return new ApiError(422, 'email_identity_not_deletable', message);
}
