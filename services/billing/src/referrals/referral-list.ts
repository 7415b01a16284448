import type { Page, Paging, Referral, ReferralSummary } from '@belle-heure/contracts';
import { Clock, pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { establishmentNameSql } from '../replicas/establishment-name';
import { ReferralCodes } from './referral-codes';
import { StoredReferral } from './referral.entities';

/** Those of the referrer `$1` at the time `$2`. The status is worked out, so it is never stale. */
const REFERRALS = `(
  SELECT r.*, CASE
      WHEN r.earned_at IS NULL AND r.expires_at <= $2 THEN 'expired'
      WHEN EXISTS (
        SELECT FROM billing.subscription s WHERE s.provider_id = r.referred_id AND phase <> 'pending'
      ) THEN 'completed'
      ELSE 'pending'
    END AS status
  FROM billing.referral r WHERE r.referrer_id = $1
) referral`;

type Row = Omit<Referral, 'createdAt'> & { createdAt: Date };

@Injectable()
export class ReferralList {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly codes: ReferralCodes,
  ) {}

  async summary(providerId: string): Promise<ReferralSummary> {
    const [figures] = await this.dataSource.query<[Omit<ReferralSummary, 'code'>]>(
      `SELECT count(*)::int AS "totalReferrals",
         count(*) FILTER (WHERE status = 'completed')::int AS "completedReferrals",
         count(*) FILTER (WHERE status = 'pending')::int AS "pendingReferrals",
         count(earned_at)::int AS "bonusMonths"
       FROM ${REFERRALS}`,
      [providerId, this.clock.now()],
    );
    return { code: await this.codes.of(providerId), ...figures };
  }

  async list(referrerId: string, paging: Paging): Promise<Page<Referral>> {
    const { skip, take } = pageWindow(paging);
    const rows = await this.dataSource.query<Row[]>(
      `SELECT referral.id, status, created_at AS "createdAt",
         earned_at IS NOT NULL AS "rewardEarned", reward_given_at IS NOT NULL AS "rewardGiven",
         json_build_object(
           'establishmentName', ${establishmentNameSql('referred_id')},
           'fullName', nullif(concat_ws(' ', a.state ->> 'firstName', a.state ->> 'lastName'), ''),
           'username', a.state ->> 'username',
           'avatarId', a.state ->> 'avatarId'
         ) AS referred
       FROM ${REFERRALS}
       LEFT JOIN billing.provider_replica p ON p.id = referred_id
       LEFT JOIN billing.account_replica a ON a.id = (p.state #>> '{owner,accountId}')::uuid
       ORDER BY created_at DESC, referral.id OFFSET $3 LIMIT $4`,
      [referrerId, this.clock.now(), skip, take],
    );
    const items = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    const total = await this.dataSource.manager.countBy(StoredReferral, { referrerId });
    return toPage(items, total, paging);
  }
}
