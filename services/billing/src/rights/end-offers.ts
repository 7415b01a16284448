import type { EntityManager } from 'typeorm';
import { releaseHolds } from '../placements/placement-order.entity';
import { ReferralCode } from '../referrals/referral.entities';

/** Frees a closed establishment's places in the sponsored lists, and ends its referring. */
export async function endOffers(
  manager: EntityManager,
  providerId: string,
  now: Date,
): Promise<void> {
  await releaseHolds(manager, { providerId });
  await manager.query(
    `UPDATE billing.placement_order SET starts_at = least(starts_at, $2), ends_at = $2
     WHERE provider_id = $1 AND status = 'paid' AND ends_at > $2`,
    [providerId, now],
  );
  await manager.delete(ReferralCode, { providerId });
  await manager.query(
    `UPDATE billing.referral SET reward_due_at = NULL, expires_at = least(expires_at, $2)
     WHERE referrer_id = $1`,
    [providerId, now],
  );
}
