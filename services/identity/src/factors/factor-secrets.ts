import { SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { compactDecrypt, CompactEncrypt } from 'jose';
import { createHmac } from 'node:crypto';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';

/** Keeps a copy of the database from giving anyone's second factor away. */
@Injectable()
export class FactorSecrets {
  private readonly sealingKey: Uint8Array;
  private readonly hashKey: Uint8Array;

  constructor(@Inject(SETTINGS) { IDENTITY_SECRET }: IdentitySettings) {
    this.sealingKey = derivedKey(IDENTITY_SECRET, 'factor secrets');
    this.hashKey = derivedKey(IDENTITY_SECRET, 'factor codes');
  }

  seal(secret: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(secret))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.sealingKey);
  }

  async open(sealed: string): Promise<string> {
    return Buffer.from((await compactDecrypt(sealed, this.sealingKey)).plaintext).toString();
  }

  /** Keyed, since a plain hash of six digits is reversed by trying them all. */
  hash(ownerId: string, code: string): string {
    return createHmac('sha256', this.hashKey).update(`${ownerId} ${code}`).digest('base64url');
  }
}
