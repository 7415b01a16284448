import { Clock, SETTINGS, StartupError } from '@belle-heure/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import * as jose from 'jose';
import { DataSource } from 'typeorm';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';
import { SigningKey, type PublicJwk } from './signing-key.entity';

const ALGORITHM = 'ES256';

/** The keys live in the database, so every replica signs with the same one. */
@Injectable()
export class SigningKeys implements OnModuleInit {
  private readonly sealingKey: Uint8Array;
  private current!: { kid: string; privateKey: jose.CryptoKey };

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(SETTINGS) settings: IdentitySettings,
  ) {
    this.sealingKey = derivedKey(settings.IDENTITY_SECRET, 'signing keys');
  }

  async onModuleInit(): Promise<void> {
    const { kid, sealedPrivateKey } = await this.dataSource.transaction(async (manager) => {
      await manager.query('LOCK TABLE identity.signing_key IN EXCLUSIVE MODE');
      const [latest] = await manager.find(SigningKey, { order: { createdAt: 'DESC' }, take: 1 });
      return latest ?? manager.save(SigningKey, await this.generate());
    });
    const { plaintext } = await jose.compactDecrypt(sealedPrivateKey, this.sealingKey).catch(() => {
      throw new StartupError('IDENTITY_SECRET is not the one that this database was set up with.');
    });
    const privateKey = await jose.importPKCS8(new TextDecoder().decode(plaintext), ALGORITHM);
    this.current = { kid, privateKey };
  }

  sign(claims: jose.JWTPayload): Promise<string> {
    const { kid, privateKey } = this.current;
    return new jose.SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid })
      .sign(privateKey);
  }

  async publicKeys(): Promise<{ keys: PublicJwk[] }> {
    const keys = await this.dataSource.manager.find(SigningKey, { order: { createdAt: 'DESC' } });
    return { keys: keys.map(({ publicKey }) => publicKey) };
  }

  private async generate(): Promise<SigningKey> {
    const pair = await jose.generateKeyPair(ALGORITHM, { extractable: true });
    const { crv = '', x = '', y = '' } = await jose.exportJWK(pair.publicKey);
    const point = { kty: 'EC', crv, x, y };
    const kid = await jose.calculateJwkThumbprint(point);
    const pkcs8 = new TextEncoder().encode(await jose.exportPKCS8(pair.privateKey));
    return {
      kid,
      publicKey: { ...point, kid, alg: ALGORITHM, use: 'sig' },
      sealedPrivateKey: await new jose.CompactEncrypt(pkcs8)
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(this.sealingKey),
      createdAt: this.clock.now(),
    };
  }
}
