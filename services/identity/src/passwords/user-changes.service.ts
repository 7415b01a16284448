import type { AuthUser, UserChanges } from '@belle-heure/contracts';
import { ApiError, lockAddress, violatedConstraint, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { Passwords } from '../accounts/passwords';
import { SecurityNotices } from '../accounts/security-notices';
import { usernameTaken } from '../accounts/sign-up-errors';
import { usernameKey } from '../accounts/usernames';
import { lockAccount } from '../identities/takeover';
import { SessionsService } from '../sessions/sessions.service';
import { Throttle } from '../throttling/throttle';
import { AccountLinks } from './account-links';
import { EmailChangeService } from './email-change.service';
import { IdentityCheck } from './identity-check';

@Injectable()
export class UserChangesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly passwords: Passwords,
    private readonly sessions: SessionsService,
    private readonly check: IdentityCheck,
    private readonly emailChanges: EmailChangeService,
    private readonly accountLinks: AccountLinks,
    private readonly notices: SecurityNotices,
    private readonly throttle: Throttle,
  ) {}

  /** All of the changes, or none. */
  async apply(actor: Actor, changes: UserChanges): Promise<AuthUser> {
    const { email, data } = changes;
    const passwordHash = await this.admit(actor, changes);
    try {
      await this.dataSource.transaction(async (manager) => {
        if (email) await lockAddress(manager, email);
        const account = await lockAccount(manager, actor.accountId);
        // Checked under the lock: a reset may just have ended this sign-in.
        await this.sessions.requireOpen(manager, actor);
        if (data) await this.changeData(manager, account, data);
        if (passwordHash) await this.changePassword(manager, actor, passwordHash);
        if (email) await this.emailChanges.begin(manager, account, email);
      });
    } catch (error) {
      throw violatedConstraint(error) === 'account_username_key' ? usernameTaken(undefined) : error;
    }
    return this.sessions.getUser(actor);
  }

  /** The slow checks, which hold no lock. Resolves to the hash of the new password, if there is one. */
  private async admit(actor: Actor, changes: UserChanges): Promise<string | undefined> {
    const { password, email } = changes;
    const user = await this.sessions.getUser(actor);
    const moves = email !== undefined && email !== user.email;
    if (!moves && password === undefined) return undefined;
    const account = await this.check.confirmIdentity(actor, changes.current_password);
    if (moves) {
      const key = `email change ${account.id}`;
      await this.throttle.take([{ key, count: 10, seconds: 3600, always: true }]);
    }
    if (password === undefined) return undefined;
    if (await this.passwords.matches(password, account.passwordHash)) {
      const message = 'Choisissez un mot de passe différent de l’actuel.';
      throw new ApiError(422, 'same_password', message, { errors: { password: [message] } });
    }
    return this.passwords.hashNew(password);
  }

  private async changeData(
    manager: EntityManager,
    { id }: Account,
    { username, referral_source: referralSource }: NonNullable<UserChanges['data']>,
  ): Promise<void> {
    const name = username && { username, usernameKey: usernameKey(username) };
    await this.accounts.change(manager, id, { ...name, referralSource });
  }

  private async changePassword(
    manager: EntityManager,
    { accountId, sessionId }: Actor,
    passwordHash: string,
  ): Promise<void> {
    const account = await this.accounts.change(manager, accountId, { passwordHash });
    await this.sessions.endSessions(manager, accountId, sessionId);
    await this.accountLinks.expire(manager, accountId);
    await this.notices.send(manager, account, 'password_changed');
  }
}
