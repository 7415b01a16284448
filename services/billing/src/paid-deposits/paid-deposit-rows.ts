import type { DepositStanding, PaidDeposit } from '@belle-heure/contracts';
import type { DataSource, SelectQueryBuilder } from 'typeorm';
import { StoredDeposit } from '../deposits/deposit.entity';

export type DepositRows = SelectQueryBuilder<StoredDeposit>;

/** A refund, whoever made it, says more than what booking decided. */
const STANDING_SQL = `CASE
  WHEN refund IN ('done', 'by_hand') THEN 'refunded'
  WHEN refund = 'failed' THEN 'refund_failed'
  WHEN refund IS NOT NULL THEN 'refunding'
  WHEN outcome IN ('deducted', 'kept') THEN outcome
  ELSE 'paid' END`;

export function paidDeposits(dataSource: DataSource, standing?: DepositStanding): DepositRows {
  const rows = dataSource.createQueryBuilder(StoredDeposit, 'deposit').where('paid_at IS NOT NULL');
  return standing ? rows.andWhere(`${STANDING_SQL} = :standing`, { standing }) : rows;
}

/** Each row, with what its client and its establishment may see of it. */
export async function readDeposits(
  rows: DepositRows,
): Promise<{ stored: StoredDeposit; shown: PaidDeposit }[]> {
  const { entities, raw } = await rows
    .addSelect(STANDING_SQL, 'standing')
    .getRawAndEntities<{ standing: DepositStanding }>();
  return entities.map((stored, index) => {
    const { id, establishment, title, timeZone, amountCents, refundedCents } = stored;
    const shown = {
      id,
      establishment,
      title,
      startsAt: stored.startsAt.toISOString(),
      timeZone,
      paidAt: (stored.paidAt ?? stored.payBy).toISOString(),
      amountCents,
      refundedCents,
      standing: raw[index]?.standing ?? 'paid',
    };
    return { stored, shown };
  });
}
