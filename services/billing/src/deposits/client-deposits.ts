import { depositVoucherSchema, type DepositPayment } from '@belle-heure/contracts';
import { Clock, readVoucher, SETTINGS, type Actor } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { BillingSettings } from '../config';
import { PayoutAccounts } from '../connect/payout-accounts';
import { PaymentUnavailable } from '../stripe/stripe-api';
import { DepositCharges } from './deposit-charges';
import { depositNotFound, salonNotReady, voucherRefused } from './deposit-errors';
import { DepositLedger } from './deposit-ledger';
import { isPayable } from './deposit-rules';
import { DepositSettlement } from './deposit-settlement';
import { toDepositPayment } from './deposit-views';
import { StoredDeposit } from './deposit.entity';

@Injectable()
export class ClientDeposits {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: PayoutAccounts,
    private readonly charges: DepositCharges,
    private readonly ledger: DepositLedger,
    private readonly settlement: DepositSettlement,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BillingSettings,
  ) {}

  /** A deposit has one page, ever, whose address is given out only once it is recorded. */
  async pay(actor: Actor, signed: string): Promise<string> {
    const { VOUCHER_SECRET: secret } = this.settings;
    if (!secret) throw new PaymentUnavailable('VOUCHER_SECRET is not set.');
    const now = this.clock.now();
    const content = await readVoucher(secret, 'deposit', signed, now);
    const { data: voucher } = depositVoucherSchema.safeParse(content);
    if (voucher?.accountId !== actor.accountId) throw voucherRefused();
    const { terms, ...facts } = voucher;
    let deposit = await this.dataSource.transaction((manager) => this.ledger.enter(manager, facts));
    if (isPayable(deposit, now) && !deposit.sessionId) {
      const stripeAccountId = await this.accounts.readyAccountId(deposit.providerId);
      if (!stripeAccountId) throw salonNotReady();
      const { id: sessionId, url } = await this.charges.openPage(voucher, stripeAccountId, now);
      deposit = await this.record(deposit.id, { stripeAccountId, sessionId });
      if (deposit.sessionId === sessionId && url) return url;
    }
    const page = isPayable(deposit, now) ? await this.charges.readPage(deposit) : null;
    return (page?.status === 'open' && page.url) || this.charges.returnUrlOf(deposit.id);
  }

  async settle({ accountId }: Actor, id: string, abandon: boolean): Promise<DepositPayment> {
    const isTheirs = await this.dataSource.manager.existsBy(StoredDeposit, { id, accountId });
    if (!isTheirs) throw depositNotFound();
    return toDepositPayment(await this.settlement.settle(id, abandon));
  }

  /** Of two pages opened at once, the first recorded stands. Nobody ever sees the other. */
  private record(id: string, page: Partial<StoredDeposit>): Promise<StoredDeposit> {
    return this.dataSource.transaction(async (manager) => {
      const deposit = await this.ledger.lock(manager, id);
      if (deposit.sessionId || !isPayable(deposit, this.clock.now())) return deposit;
      return this.ledger.change(manager, deposit, page);
    });
  }
}
