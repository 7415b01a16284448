import { ApiError, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import type { IdentitySettings } from '../config';

/** Argon2id, the library's default variant, with 19 MiB and two passes. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they compose an accent. */
const standardForm = (password: string): string => password.normalize('NFKC');

@Injectable()
export class Passwords {
  private readonly decoyHash = hash(randomUUID(), COST);

  constructor(@Inject(SETTINGS) private readonly settings: IdentitySettings) {}

  async hashNew(password: string): Promise<string> {
    const least = this.settings.PASSWORD_MIN_LENGTH;
    if (Array.from(standardForm(password)).length < least) {
      const message = `Le mot de passe doit contenir au moins ${least} caractères.`;
      throw new ApiError(422, 'weak_password', message, {
        errors: { password: [message] },
        weak_password: { reasons: ['length'] },
      });
    }
    return hash(standardForm(password), COST);
  }

  /** Takes as long without a hash as with one, so that timing doesn't reveal who has an account. */
  async matches(password: string, storedHash: string | null | undefined): Promise<boolean> {
    return verify(storedHash ?? (await this.decoyHash), standardForm(password));
  }
}
