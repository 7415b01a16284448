import type { Page, Paging, ReceivedDeposit } from '@belle-heure/contracts';
import { pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { depositNotFound, refundNotFailed } from './deposit-errors';
import { DepositLedger } from './deposit-ledger';
import { toReceivedDeposit } from './deposit-views';
import { StoredDeposit } from './deposit.entity';

/** The refunds that an establishment's clients are still waiting for. */
@Injectable()
export class OpenRefunds {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ledger: DepositLedger,
  ) {}

  async list({ providerId }: Professional, paging: Paging): Promise<Page<ReceivedDeposit>> {
    const [deposits, total] = await this.dataSource.manager.findAndCount(StoredDeposit, {
      where: { providerId, refund: In(['due', 'pending', 'failed']) },
      order: { refundFailures: 'DESC', startsAt: 'ASC', id: 'ASC' },
      ...pageWindow(paging),
    });
    return toPage(deposits.map(toReceivedDeposit), total, paging);
  }

  markByHand({ providerId }: Professional, id: string): Promise<ReceivedDeposit> {
    return this.dataSource.transaction(async (manager) => {
      if (!(await manager.existsBy(StoredDeposit, { id, providerId }))) throw depositNotFound();
      const deposit = await this.ledger.lock(manager, id);
      if (deposit.refund === 'by_hand') return toReceivedDeposit(deposit);
      if (deposit.refund !== 'failed') throw refundNotFailed();
      const changes = { refund: 'by_hand', refundedCents: deposit.amountCents } as const;
      return toReceivedDeposit(await this.ledger.change(manager, deposit, changes));
    });
  }
}
