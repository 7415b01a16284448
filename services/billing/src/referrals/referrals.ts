import { REFERRAL_DAYS } from '@belle-heure/contracts';
import { Clock, invalidFields } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, MoreThan } from 'typeorm';
import { ReferralCodes, UNKNOWN_CODE } from './referral-codes';
import { StoredReferral } from './referral.entities';

const DAY_MS = 86_400_000;

@Injectable()
export class Referrals {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly codes: ReferralCodes,
  ) {}

  /**
   * To call before the checkout of an establishment's first subscription, with or without a code.
   * Says whether the first month is free. An earlier checkout's code still counts, so that leaving
   * and coming back loses nothing. The rest follows from the subscription and its payments.
   */
  async claim(referredId: string, code: string | null | undefined): Promise<boolean> {
    const now = this.clock.now();
    const referrerId = code ? await this.referrerBy(code, referredId) : null;
    const expiresAt = new Date(now.getTime() + REFERRAL_DAYS * DAY_MS);
    if (!referrerId) {
      const { affected } = await this.dataSource.manager.update(
        StoredReferral,
        { referredId, expiresAt: MoreThan(now) },
        { expiresAt },
      );
      return affected === 1;
    }
    await this.dataSource.query(
      `INSERT INTO billing.referral (id, referrer_id, referred_id, created_at, expires_at)
       VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (referred_id) DO UPDATE SET referrer_id = $2, created_at = $4, expires_at = $5`,
      [randomUUID(), referrerId, referredId, now, expiresAt],
    );
    return true;
  }

  private async referrerBy(code: string, referredId: string): Promise<string> {
    const referrerId = await this.codes.ownerOf(code);
    if (referrerId && referrerId !== referredId) return referrerId;
    const message = referrerId ? 'Vous ne pouvez pas vous parrainer vous-même.' : UNKNOWN_CODE;
    throw invalidFields({ referralCode: [message] });
  }
}
