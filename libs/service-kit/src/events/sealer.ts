import { compactDecrypt, CompactEncrypt } from 'jose';
import type { KeyObject } from 'node:crypto';
import { importPrivateKey, importPublicKey } from '../process/sealing-keys';

const HEADER = { alg: 'ECDH-ES', enc: 'A256GCM' } as const;

/** Every service can read the queues, so a secret in an event is encrypted to messaging's key. */
export class Sealer {
  private readonly key: KeyObject;

  constructor(publicKey: string) {
    this.key = importPublicKey(publicKey);
  }

  /** Resolves to a compact JWE, different each time. */
  seal(secret: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(secret)).setProtectedHeader(HEADER).encrypt(this.key);
  }
}

/** Importing a key takes longer than using it. */
const privateKeys = new Map<string, KeyObject>();

/** Rejects a value that was altered, or sealed to another key. */
export async function unseal(sealed: string, privateKey: string): Promise<string> {
  const key = privateKeys.get(privateKey) ?? importPrivateKey(privateKey);
  privateKeys.set(privateKey, key);
  const { plaintext } = await compactDecrypt(sealed, key, {
    keyManagementAlgorithms: [HEADER.alg],
    contentEncryptionAlgorithms: [HEADER.enc],
  });
  return Buffer.from(plaintext).toString();
}
