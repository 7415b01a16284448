import { ApiError, Clock, EventPublisher, violatedConstraint } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { AccountsService } from '../accounts/accounts.service';
import { SecurityNotices } from '../accounts/security-notices';
import { emailTaken } from '../accounts/sign-up-errors';
import { MailedLinks } from '../links/mailed-links';
import { AccountLinks } from './account-links';

const purpose = 'email_change';

/** An account keeps its address until the new one has been proved. */
@Injectable()
export class EmailChangeService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly links: MailedLinks,
    private readonly accountLinks: AccountLinks,
    private readonly notices: SecurityNotices,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  /** Replaces any pending change. Asking for the current address only withdraws it. */
  async begin(manager: EntityManager, account: Account, email: string): Promise<void> {
    const accountId = account.id;
    await this.accountLinks.expire(manager, accountId, purpose);
    if (email === account.email) return;
    if (await manager.existsBy(Account, { email })) throw emailExists();
    const link = await this.links.issue(manager, { purpose, email, accountId });
    await this.events.publish(manager, 'identity.email-change.requested', { ...link, accountId });
  }

  async confirm(token: string): Promise<void> {
    try {
      await this.dataSource.transaction(async (manager) => {
        const { account, email } = await this.accountLinks.spend(manager, purpose, token);
        await this.accounts.change(manager, account.id, {
          email,
          emailConfirmedAt: this.clock.now(),
        });
        await this.notices.send(manager, account, 'email_changed');
      });
    } catch (error) {
      throw violatedConstraint(error) === 'account_email_key' ? emailExists() : error;
    }
  }
}

/** The protocol has one code for a sign-up, and this one for a change. */
function emailExists(): ApiError {
  const { status, message, extensions } = emailTaken();
  return new ApiError(status, 'email_exists', message, extensions);
}
