import type { DepositStanding, Page, Paging, PaidDeposit } from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { paidDeposits, readDeposits } from './paid-deposit-rows';

@Injectable()
export class PaidDeposits {
  constructor(private readonly dataSource: DataSource) {}

  async list(
    whose: { accountId: string } | { providerId: string },
    query: Paging & { standing?: DepositStanding },
  ): Promise<Page<PaidDeposit>> {
    const rows = paidDeposits(this.dataSource, query.standing).andWhere(whose);
    const { skip, take } = pageWindow(query);
    const order = { 'deposit.paid_at': 'DESC', 'deposit.id': 'ASC' } as const;
    const found = await readDeposits(rows.clone().orderBy(order).offset(skip).limit(take));
    const items = found.map(({ shown }) => shown);
    return toPage(items, await rows.getCount(), query);
  }
}
