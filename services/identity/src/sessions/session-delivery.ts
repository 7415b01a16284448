import { AUDIENCE, type AccessClaims, type AuthSession } from '@belle-heure/contracts';
import { Clock, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { DataSource } from 'typeorm';
import { grantsOf } from '../accounts/account-views';
import { readAuthUser } from '../accounts/auth-user';
import type { IdentitySettings } from '../config';
import { SigningKeys } from '../keys/signing-keys';
import { secondFactorDue } from './second-factor-due';
import { SessionCookie } from './session-cookie';
import type { SignIn } from './sessions.service';

/** Turns a sign-in into the protocol's session, with its refresh token in the body or the cookie. */
@Injectable()
export class SessionDelivery {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keys: SigningKeys,
    private readonly cookie: SessionCookie,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {}

  /** `signIn` runs only once the origin is accepted, so a refused request changes nothing. */
  async deliver(reply: FastifyReply, signIn: () => Promise<SignIn>): Promise<AuthSession> {
    const usesCookie = this.cookie.isUsedBy(reply.request);
    const { account, session, refreshToken } = await signIn();
    if (usesCookie) this.cookie.write(reply, refreshToken);

    const user = await readAuthUser(this.dataSource.manager, account);
    const due = secondFactorDue(user, session, this.settings);
    const iat = Math.floor(this.clock.now().getTime() / 1000);
    const exp = iat + this.settings.ACCESS_TOKEN_SECONDS;
    const claims: AccessClaims = {
      ...grantsOf(account),
      sub: account.id,
      session_id: session.id,
      aal: session.aal,
      amr: session.amr,
      second_factor_due: due,
      email: account.email,
      user_metadata: { username: account.username },
    };
    const iss = `${this.settings.PUBLIC_URL}/auth/v1`;
    return {
      access_token: await this.keys.sign({ ...claims, iss, aud: AUDIENCE, iat, exp }),
      token_type: 'bearer',
      expires_in: exp - iat,
      expires_at: exp,
      refresh_token: usesCookie ? undefined : refreshToken,
      user,
      second_factor_due: due,
    };
  }
}
