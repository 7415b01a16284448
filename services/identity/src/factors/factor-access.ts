import { ApiError, Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { IdentityCheck } from '../passwords/identity-check';
import type { Session } from '../sessions/session.entity';
import { SessionsService } from '../sessions/sessions.service';
import { Factor } from './factor.entities';

const FRESH_SECONDS = 600;

export interface Standing {
  manager: EntityManager;
  account: Account;
  session: Session;
  factors: Factor[];
  verified: Factor[];
  /** The account has a factor that this sign-in has not proved, so it may change nothing. */
  unproved: boolean;
}

export function factorOf({ factors }: Standing, id: string): Factor {
  const factor = factors.find((other) => other.id === id);
  if (factor) return factor;
  throw new ApiError(404, 'mfa_factor_not_found', 'Cette méthode de vérification n’existe plus.');
}

/** Judges a caller by the database, since their token may be older than the account's factors. */
@Injectable()
export class FactorAccess {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sessions: SessionsService,
    private readonly identityCheck: IdentityCheck,
    private readonly clock: Clock,
  ) {}

  /** Runs in a transaction, one at a time for an account. */
  withStanding<Result>(
    actor: Actor,
    work: (standing: Standing) => Promise<Result>,
  ): Promise<Result> {
    return this.dataSource.transaction(async (manager) => {
      const { accountId } = actor;
      await lockFactors(manager, accountId);
      const session = await this.sessions.requireOpen(manager, actor);
      const account = await manager.findOneByOrFail(Account, { id: accountId });
      const factors = await manager.findBy(Factor, { accountId });
      const verified = factors.filter(({ verifiedAt }) => verifiedAt);
      const unproved = verified.length > 0 && session.aal !== 'aal2';
      return work({ manager, account, session, factors, verified, unproved });
    });
  }

  /** Otherwise, whoever finds a device unlocked could lock its owner out with a factor of theirs. */
  async requireFreshProof(actor: Actor, password: string | undefined): Promise<void> {
    const { amr } = await this.sessions.requireOpen(this.dataSource.manager, actor);
    const ageSeconds = this.clock.now().getTime() / 1000 - (amr[0]?.timestamp ?? 0);
    if (ageSeconds > FRESH_SECONDS) await this.identityCheck.confirmIdentity(actor, password);
  }
}

export async function lockFactors(manager: EntityManager, accountId: string): Promise<void> {
  await manager.query('SELECT FROM identity.account WHERE id = $1 FOR NO KEY UPDATE', [accountId]);
}
