import { ApiError, Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { Passwords } from '../accounts/passwords';
import { Session } from '../sessions/session.entity';
import { Throttle } from '../throttling/throttle';

const RECENT_MS = 10 * 60_000;

/** An open sign-in is not enough for a sensitive action: the device may have been left unlocked. */
@Injectable()
export class IdentityCheck {
  constructor(
    private readonly dataSource: DataSource,
    private readonly passwords: Passwords,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  /**
   * Asks for the current password or, of an account that has none, for a recent sign-in. Call it
   * outside any transaction, on a route that declares `IDENTITY_CHECK_ERRORS`.
   */
  async confirmIdentity(actor: Actor, password: string | null | undefined): Promise<Account> {
    const { manager } = this.dataSource;
    const session = await manager.findOneBy(Session, { id: actor.sessionId });
    const account = await manager.findOneBy(Account, { id: actor.accountId });
    if (!session || !account) {
      const message = 'Votre session a expiré. Veuillez vous reconnecter.';
      throw new ApiError(403, 'session_not_found', message);
    }
    if (account.passwordHash === null) {
      this.requireRecent(session);
      return account;
    }
    if (!password) throw wrongPassword('Veuillez saisir votre mot de passe actuel.');
    // By sign-in, so that an intruder's guesses never keep the owner from changing the password.
    const key = `password check ${session.id}`;
    const quotas = [
      { key, count: 5, seconds: 40 },
      { key, count: 20, seconds: 3600 },
    ];
    await this.throttle.limitFailures(quotas, async () => {
      if (await this.passwords.matches(password, account.passwordHash)) return;
      throw wrongPassword('Ce mot de passe est incorrect.');
    });
    return account;
  }

  requireRecent({ createdAt }: Session): void {
    if (this.clock.now().getTime() - createdAt.getTime() <= RECENT_MS) return;
    const message = 'Par sécurité, déconnectez-vous puis reconnectez-vous avant de continuer.';
    throw new ApiError(422, 'reauthentication_needed', message);
  }
}

function wrongPassword(message: string): ApiError {
  return new ApiError(422, 'wrong_password', message);
}
