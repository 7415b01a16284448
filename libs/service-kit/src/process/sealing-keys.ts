import { createPrivateKey, createPublicKey, randomBytes, type KeyObject } from 'node:crypto';
import { z } from 'zod';

/** What precedes the 32 bytes of an X25519 private key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b656e04220420', 'hex');

/** Either half of an X25519 key pair: 32 bytes in base64url. */
export const sealingKeySetting = z
  .string()
  .regex(/^[\w-]{43}$/, 'expected a key made by `belleheure secrets`');

export interface SealingKeys {
  MESSAGING_PRIVATE_KEY: string;
  MESSAGING_PUBLIC_KEY: string;
}

export function importPrivateKey(privateKey: string): KeyObject {
  const key = Buffer.concat([PKCS8_PREFIX, Buffer.from(privateKey, 'base64url')]);
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}

export function importPublicKey(publicKey: string): KeyObject {
  return createPublicKey({ key: { kty: 'OKP', crv: 'X25519', x: publicKey }, format: 'jwk' });
}

export function publicKeyOf(privateKey: string): string {
  return String(createPublicKey(importPrivateKey(privateKey)).export({ format: 'jwk' }).x);
}

/** Any 32 random bytes are a private key. */
export function newSealingKeys(): SealingKeys {
  const privateKey = randomBytes(32).toString('base64url');
  return { MESSAGING_PRIVATE_KEY: privateKey, MESSAGING_PUBLIC_KEY: publicKeyOf(privateKey) };
}
