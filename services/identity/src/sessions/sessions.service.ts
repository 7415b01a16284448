import type { AuthUser, identityRoutes, InputOf } from '@belle-heure/contracts';
import { ApiError, Clock, SETTINGS, type Actor } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { DataSource, Not, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';
import { readAuthUser } from '../accounts/auth-user';
import { Passwords } from '../accounts/passwords';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';
import { pendingEmail } from '../links/pending-email';
import { EntryThrottles } from '../throttling/entry-throttles';
import { judgeRefresh, readRefreshToken, writeRefreshToken } from './refresh-token';
import { secondFactorDue } from './second-factor-due';
import { Session, type SignInMethod } from './session.entity';

export interface SignIn {
  account: Account;
  session: Session;
  refreshToken: string;
}

export interface Arrival {
  method: SignInMethod;
  request: FastifyRequest;
}

type SignOutScope = InputOf<typeof identityRoutes.signOut>['query']['scope'];

const MAX_USER_AGENT_LENGTH = 400;
const SIGN_IN_AGAIN = 'Votre session a expiré. Veuillez vous reconnecter.';
const SUSPENDED = 'Ce compte est suspendu. Contactez-nous pour en savoir plus.';

@Injectable()
export class SessionsService {
  private readonly tokenKey: Uint8Array;

  constructor(
    private readonly dataSource: DataSource,
    private readonly passwords: Passwords,
    private readonly throttles: EntryThrottles,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {
    this.tokenKey = derivedKey(settings.IDENTITY_SECRET, 'refresh tokens');
  }

  /** Every way of signing in ends here, with the account's row locked. */
  async open(
    manager: EntityManager,
    account: Account,
    { method, request }: Arrival,
  ): Promise<SignIn> {
    if (account.suspendedAt) throw new ApiError(400, 'user_banned', SUSPENDED);
    const now = this.clock.now();
    const session: Session = {
      id: randomUUID(),
      accountId: account.id,
      generation: 1,
      aal: 'aal1',
      amr: [{ method, timestamp: Math.floor(now.getTime() / 1000) }],
      userAgent: request.headers['user-agent']?.slice(0, MAX_USER_AGENT_LENGTH) ?? null,
      refreshedAt: now,
      createdAt: now,
    };
    await manager.insert(Session, session);
    return this.signInOf(account, session);
  }

  /** Records that a sign-in has proved a second factor. */
  async raise(
    manager: EntityManager,
    account: Account,
    session: Session,
    method: SignInMethod,
  ): Promise<SignIn> {
    const timestamp = Math.floor(this.clock.now().getTime() / 1000);
    const amr = [{ method, timestamp }, ...session.amr.filter((other) => other.method !== method)];
    await manager.update(Session, { id: session.id }, { aal: 'aal2', amr });
    return this.signInOf(account, await this.requireOpen(manager, { sessionId: session.id }));
  }

  async endSessions(manager: EntityManager, accountId: string, except?: string): Promise<void> {
    await manager.delete(Session, { accountId, ...(except && { id: Not(except) }) });
  }

  signInWithPassword(email: string, password: string, request: FastifyRequest): Promise<SignIn> {
    return this.throttles.signIn(request, email, async () => {
      const hash = (await this.dataSource.manager.findOneBy(Account, { email }))?.passwordHash;
      if (!(await this.passwords.matches(password, hash)) || !hash) throw invalidCredentials();
      return this.dataSource.transaction(async (manager) => {
        // Read again under a lock, so that no sign-in by the old password slips past a reset.
        const account = await manager.findOne(Account, {
          where: { email, passwordHash: hash },
          lock: { mode: 'pessimistic_read' },
        });
        if (!account) throw invalidCredentials();
        return this.open(manager, account, { method: 'password', request });
      });
    });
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
    const { manager } = this.dataSource;
    const session = await this.requireOpen(manager, actor);
    // A password alone must not sign the account's owner out of their devices.
    const pending = secondFactorDue(await this.getUser(actor), session, this.settings);
    if (scope !== 'local' && !pending) await this.endSessions(manager, actor.accountId, session.id);
    if (scope !== 'others') await manager.delete(Session, { id: session.id });
  }

  async getUser(actor: Actor): Promise<AuthUser> {
    const { manager } = this.dataSource;
    const { accountId } = await this.requireOpen(manager, actor);
    const account = await manager.findOneByOrFail(Account, { id: accountId });
    const new_email = await pendingEmail(manager, accountId, this.clock.now());
    return { ...(await readAuthUser(manager, account)), new_email };
  }

  /** An access token outlives its sign-in, so what changes an account's security checks this. */
  async requireOpen(
    manager: EntityManager,
    { sessionId }: Pick<Actor, 'sessionId'>,
  ): Promise<Session> {
    const session = await manager.findOneBy(Session, { id: sessionId });
    if (!session) throw new ApiError(403, 'session_not_found', SIGN_IN_AGAIN);
    return session;
  }

  signInOf(account: Account, session: Session): SignIn {
    const token = { sessionId: session.id, generation: session.generation };
    return { account, session, refreshToken: writeRefreshToken(token, this.tokenKey) };
  }
}

function invalidCredentials(): ApiError {
  return new ApiError(400, 'invalid_credentials', 'Adresse email ou mot de passe incorrect.');
}
