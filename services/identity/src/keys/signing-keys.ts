import { Clock, SETTINGS, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import * as jose from 'jose';
import { DataSource, type EntityManager } from 'typeorm';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';
import { publishedAt, PUBLISHED_AHEAD_MS, signerAt } from './key-schedule';
import { ALGORITHM, generateSealedKey, openSealedKey } from './sealed-keys';
import { SigningKey, type PublicJwk } from './signing-key.entity';

const DAY_MS = 86_400_000;

function newestFirst(manager: EntityManager): Promise<SigningKey[]> {
  return manager.find(SigningKey, { order: { signsFrom: 'DESC' } });
}

/** The keys and their dates live in the database, so every replica changes key at one instant. */
@Injectable()
export class SigningKeys implements OnModuleInit, Sweep {
  readonly everyMs = 3_600_000;
  private readonly sealingKey: Uint8Array;
  private opened?: { kid: string; privateKey: jose.CryptoKey };

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {
    this.sealingKey = derivedKey(settings.IDENTITY_SECRET, 'signing keys');
  }

  async onModuleInit(): Promise<void> {
    await this.addKeyIf((newest) => !newest);
    // Refuses a wrong secret now, before it can seal a key that no other replica could open.
    await this.signer();
  }

  async sign(claims: jose.JWTPayload): Promise<string> {
    const { kid, privateKey } = await this.signer();
    return new jose.SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid })
      .sign(privateKey);
  }

  async publicKeys(): Promise<{ keys: PublicJwk[] }> {
    const keys = publishedAt(await newestFirst(this.dataSource.manager), this.clock.now());
    return { keys: keys.map(({ publicKey }) => publicKey) };
  }

  /** Publishes the next key, unless one is already waiting for its turn. */
  rotate(): Promise<void> {
    return this.rotateAfter(0);
  }

  async run(): Promise<void> {
    await this.rotateAfter(this.settings.SIGNING_KEY_DAYS * DAY_MS);
    const keys = await newestFirst(this.dataSource.manager);
    const retired = keys.slice(publishedAt(keys, this.clock.now()).length);
    await this.dataSource.manager.remove(retired);
  }

  private rotateAfter(serviceMs: number): Promise<void> {
    const limit = this.clock.now().getTime() - serviceMs;
    return this.addKeyIf((newest) => !newest || newest.signsFrom.getTime() <= limit);
  }

  private addKeyIf(isNeeded: (newest: SigningKey | undefined) => boolean): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await manager.query('LOCK TABLE identity.signing_key IN EXCLUSIVE MODE');
      const [newest] = await newestFirst(manager);
      if (!isNeeded(newest)) return;
      const createdAt = this.clock.now();
      const signsFrom = new Date(createdAt.getTime() + (newest ? PUBLISHED_AHEAD_MS : 0));
      const pair = await generateSealedKey(this.sealingKey);
      await manager.insert(SigningKey, { ...pair, createdAt, signsFrom });
    });
  }

  private async signer(): Promise<{ kid: string; privateKey: jose.CryptoKey }> {
    const key = signerAt(await newestFirst(this.dataSource.manager), this.clock.now());
    if (!key) throw new Error('There is no signing key.');
    if (this.opened?.kid !== key.kid) {
      this.opened = { kid: key.kid, privateKey: await openSealedKey(key, this.sealingKey) };
    }
    return this.opened;
  }
}
