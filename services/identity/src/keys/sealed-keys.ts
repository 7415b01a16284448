import { StartupError } from '@belle-heure/service-kit';
import * as jose from 'jose';
import type { SigningKey } from './signing-key.entity';

export const ALGORITHM = 'ES256';

type KeyPair = Pick<SigningKey, 'kid' | 'publicKey' | 'sealedPrivateKey'>;

export async function generateSealedKey(sealingKey: Uint8Array): Promise<KeyPair> {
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
      .encrypt(sealingKey),
  };
}

export async function openSealedKey(key: KeyPair, sealingKey: Uint8Array): Promise<jose.CryptoKey> {
  const { plaintext } = await jose.compactDecrypt(key.sealedPrivateKey, sealingKey).catch(() => {
    throw new StartupError('IDENTITY_SECRET is not the one that this database was set up with.');
  });
  return jose.importPKCS8(new TextDecoder().decode(plaintext), ALGORITHM);
}
