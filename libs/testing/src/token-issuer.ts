import { AUDIENCE, type Grants } from '@belle-heure/contracts';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SignJWT } from 'jose';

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
    const username = `user-${accountId.slice(0, 8)}`;
    const claims = { session_id: randomUUID(), aal: 'aal1', email: `${username}@test.example` };
    const token = await new SignJWT({ ...grants, ...claims, user_metadata: { username } })
      .setProtectedHeader({ alg: 'ES256', kid: this.kid })
      .setSubject(accountId)
      .setAudience(AUDIENCE)
      .setExpirationTime(expiresAt.getTime() / 1000)
      .sign(this.pair.privateKey);
    return { token, accountId, username };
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
