import type { AuthUser, identityRoutes, InputOf } from '@belle-heure/contracts';
import { ApiError, Clock, SETTINGS, type Actor } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, Not, type EntityManager } from 'typeorm';
import { toAuthUser } from '../accounts/account-views';
import { Account } from '../accounts/account.entity';
import { Passwords } from '../accounts/passwords';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';
import { judgeRefresh, readRefreshToken, writeRefreshToken } from './refresh-token';
import { Session } from './session.entity';

export interface SignIn {
  account: Account;
  sessionId: string;
  refreshToken: string;
}

type SignOutScope = InputOf<typeof identityRoutes.signOut>['query']['scope'];

const SIGN_IN_AGAIN = 'Votre session a expiré. Veuillez vous reconnecter.';

@Injectable()
export class SessionsService {
  private readonly tokenKey: Uint8Array;

  constructor(
    private readonly dataSource: DataSource,
    private readonly passwords: Passwords,
    private readonly clock: Clock,
    @Inject(SETTINGS) settings: IdentitySettings,
  ) {
    this.tokenKey = derivedKey(settings.IDENTITY_SECRET, 'refresh tokens');
  }

  async open(manager: EntityManager, account: Account): Promise<SignIn> {
    const now = this.clock.now();
    const session = {
      id: randomUUID(),
      accountId: account.id,
      generation: 1,
      refreshedAt: now,
      createdAt: now,
    };
    await manager.insert(Session, session);
    return this.signInOf(account, session);
  }

  async signInWithPassword(email: string, password: string): Promise<SignIn> {
    const { manager } = this.dataSource;
    const account = await manager.findOneBy(Account, { email });
    const matches = await this.passwords.matches(password, account?.passwordHash);
    if (!account || !matches) {
      throw new ApiError(400, 'invalid_credentials', 'Adresse email ou mot de passe incorrect.');
    }
    return this.open(manager, account);
  }

  async refresh(refreshToken: string): Promise<SignIn> {
    const token = readRefreshToken(refreshToken, this.tokenKey);
    if (!token) throw new ApiError(400, 'refresh_token_not_found', SIGN_IN_AGAIN);
    // A refusal is returned rather than thrown, so that ending the session is committed.
    const result = await this.dataSource.transaction(async (manager) => {
      const where = { id: token.sessionId };
      const session = await manager.findOne(Session, {
        where,
        lock: { mode: 'pessimistic_write' },
      });
      if (!session) return 'refresh_token_not_found';
      const now = this.clock.now();
      const outcome = judgeRefresh(token.generation, session, now);
      if (outcome === 'revoke' || outcome === 'expired') {
        await manager.delete(Session, where);
        return outcome === 'revoke' ? 'refresh_token_already_used' : 'refresh_token_not_found';
      }
      if (outcome === 'rotate') {
        session.generation = token.generation + 1;
        await manager.update(Session, where, { generation: session.generation, refreshedAt: now });
      }
      const account = await manager.findOneByOrFail(Account, { id: session.accountId });
      return this.signInOf(account, session);
    });
    if (typeof result === 'string') throw new ApiError(400, result, SIGN_IN_AGAIN);
    return result;
  }

  async signOut(actor: Actor, scope: SignOutScope): Promise<void> {
    const { accountId, sessionId } = await this.requireOpen(actor);
    const which = { global: {}, local: { id: sessionId }, others: { id: Not(sessionId) } }[scope];
    await this.dataSource.manager.delete(Session, { accountId, ...which });
  }

  async getUser(actor: Actor): Promise<AuthUser> {
    const { accountId } = await this.requireOpen(actor);
    return toAuthUser(await this.dataSource.manager.findOneByOrFail(Account, { id: accountId }));
  }

  private async requireOpen(actor: Actor): Promise<Actor> {
    if (await this.dataSource.manager.existsBy(Session, { id: actor.sessionId })) return actor;
    throw new ApiError(403, 'session_not_found', SIGN_IN_AGAIN);
  }

  private signInOf(account: Account, { id: sessionId, generation }: Session): SignIn {
    const refreshToken = writeRefreshToken({ sessionId, generation }, this.tokenKey);
    return { account, sessionId, refreshToken };
  }
}
