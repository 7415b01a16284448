import { AUDIENCE, type AccessClaims, type Grants } from '@belle-heure/contracts';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SignJWT, type JWTPayload } from 'jose';

export interface TestUser {
  token: string;
  accountId: string;
  username: string;
}

export interface TestProfessional extends TestUser {
  providerId: string;
  staffId: string;
}

const FAR_FUTURE = new Date('2099-01-01');

export function claimsOf(
  grants: Grants,
  expiresAt = FAR_FUTURE,
  sub: string = randomUUID(),
): AccessClaims & JWTPayload {
  const username = `user-${sub.slice(0, 8)}`;
  return {
    ...grants,
    sub,
    aud: AUDIENCE,
    exp: expiresAt.getTime() / 1000,
    session_id: randomUUID(),
    aal: 'aal1',
    email: `${username}@test.example`,
    user_metadata: { username },
  };
}

/** Stands in for identity: signs tokens, and serves the key that verifies them. */
export class TokenIssuer {
  private readonly kid = randomUUID();
  private readonly pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private readonly server = createServer((_request, response) => {
    const key = { ...this.pair.publicKey.export({ format: 'jwk' }), kid: this.kid, alg: 'ES256' };
    response.setHeader('connection', 'close').end(JSON.stringify({ keys: [key] }));
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close();
  }

  async user(
    grants: Grants = { role: 'user' },
    expiresAt = FAR_FUTURE,
    accountId: string = randomUUID(),
  ): Promise<TestUser> {
    const claims = claimsOf(grants, expiresAt, accountId);
    return { token: await this.sign(claims), accountId, username: claims.user_metadata.username };
  }

  sign(claims: JWTPayload, kid: string = this.kid): Promise<string> {
    return new SignJWT(claims).setProtectedHeader({ alg: 'ES256', kid }).sign(this.pair.privateKey);
  }

  /** The owner of a new establishment or, given one, a member of its staff. */
  async professional(colleague?: TestProfessional): Promise<TestProfessional> {
    const [providerId, staffId] = [colleague?.providerId ?? randomUUID(), randomUUID()];
    const user = await this.user({
      role: 'professional',
      provider_id: providerId,
      provider_role: colleague ? 'staff' : 'owner',
      staff_id: staffId,
    });
    return { ...user, providerId, staffId };
  }
}
