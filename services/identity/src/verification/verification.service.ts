import {
  ApiError,
  Clock,
  EventPublisher,
  linkNotFound,
  Silence,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { MailedLinks } from '../links/mailed-links';

const purpose = 'email_verification';

@Injectable()
export class VerificationService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly links: MailedLinks,
    private readonly events: EventPublisher,
    private readonly silence: Silence,
    private readonly clock: Clock,
  ) {}

  /** A demo account has no mail to read, so its address is taken as verified. */
  async begin(manager: EntityManager, account: Account): Promise<Account> {
    if (this.silence.isOn()) return this.markVerified(manager, account);
    await this.mailLink(manager, account);
    return account;
  }

  async resend(actor: Actor): Promise<void> {
    const profile = await this.accounts.getProfile(actor);
    if (profile.emailVerified) {
      throw new ApiError(409, 'already_verified', 'Votre adresse email est déjà confirmée.');
    }
    await this.dataSource.transaction((manager) => this.mailLink(manager, profile));
  }

  verify(token: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { accountId, email } = await this.links.spend(manager, purpose, token);
      // The link proves the address that it went to, and no later one.
      const account = accountId && (await manager.findOneBy(Account, { id: accountId, email }));
      if (!account) throw linkNotFound();
      if (!account.emailConfirmedAt) await this.markVerified(manager, account);
    });
  }

  private async mailLink(
    manager: EntityManager,
    { id: accountId, email }: Pick<Account, 'id' | 'email'>,
  ): Promise<void> {
    const link = await this.links.issue(manager, { purpose, email, accountId });
    await this.events.publish(manager, 'identity.verification.requested', { ...link, accountId });
  }

  private markVerified(manager: EntityManager, { id }: Account): Promise<Account> {
    return this.accounts.change(manager, id, { emailConfirmedAt: this.clock.now() });
  }
}
