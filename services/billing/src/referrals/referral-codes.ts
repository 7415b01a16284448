import { ApiError } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { DataSource } from 'typeorm';
import { establishmentName } from '../replicas/establishment-name';
import { ReferralCode } from './referral.entities';

export const UNKNOWN_CODE = 'Ce code de parrainage n’existe pas.';

/** Without the signs that are mistaken for each other when read aloud or copied by hand. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const LENGTH = 8;

function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

@Injectable()
export class ReferralCodes {
  constructor(private readonly dataSource: DataSource) {}

  /** Made when it is first asked for. */
  async of(providerId: string): Promise<string> {
    for (;;) {
      const found = await this.dataSource.manager.findOneBy(ReferralCode, { providerId });
      if (found) return found.code;
      await this.dataSource.query(
        'INSERT INTO billing.referral_code (provider_id, code) VALUES ($1, $2) ON CONFLICT DO NOTHING',
        [providerId, newCode()],
      );
    }
  }

  async ownerOf(code: string): Promise<string | null> {
    const found = await this.dataSource.manager.findOneBy(ReferralCode, {
      code: code.toUpperCase(),
    });
    return found?.providerId ?? null;
  }

  async describe(code: string): Promise<{ referrerName: string }> {
    const providerId = await this.ownerOf(code);
    if (!providerId) throw new ApiError(404, 'referral_code_not_found', UNKNOWN_CODE);
    const name = await establishmentName(this.dataSource.manager, providerId);
    return { referrerName: name ?? 'Un professionnel' };
  }
}
