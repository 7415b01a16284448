import type { EventData } from '@belle-heure/contracts';
import { AccountEraser, Clock, OnEvent, type ErasedPerson } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { PayoutAccounts } from '../connect/payout-accounts';
import { Customer } from '../customers/customer.entity';
import { endOffers } from './end-offers';
import { ErasedAccount } from './erased-account.entity';
import { StoredDeposit } from '../deposits/deposit.entity';

/** An invoice is an establishment's accounting record: it stays, and only its tie to the account goes. */
@Injectable()
export class BillingEraser extends AccountEraser {
  constructor(
    dataSource: DataSource,
    clock: Clock,
    private readonly payoutAccounts: PayoutAccounts,
  ) {
    super('billing', ErasedAccount, dataSource, clock);
  }

  @OnEvent('identity.account.deleted')
  deleted(manager: EntityManager, event: EventData<'identity.account.deleted'>): Promise<void> {
    return this.begin(manager, event);
  }

  protected async erase(
    manager: EntityManager,
    { accountId, providerId }: ErasedPerson,
  ): Promise<void> {
    await manager.query(
      `UPDATE billing.booking_replica SET state = state || '{"accountId": null}'
       WHERE state ->> 'accountId' = $1`,
      [accountId],
    );
    await manager.update(StoredDeposit, { accountId }, { accountId: null });
    if (!providerId) return;
    const now = this.clock.now();
    // Stripe is not called in a transaction: this makes `StripeClosure` due.
    await manager.update(Customer, { providerId }, { reconcileAt: now });
    await endOffers(manager, providerId, now);
    await this.payoutAccounts.close(manager, providerId);
  }
}
