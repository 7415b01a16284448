import { Clock, LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { CHECKOUT_WATCH_MS } from '../checkouts/checkouts';
import { outcomeOf } from '../checkouts/outcome';
import { idOf } from '../stripe/stripe-values';
import { DepositCharges } from './deposit-charges';
import { DepositLedger } from './deposit-ledger';
import { isPayable, retryTimeOf, standingOf } from './deposit-rules';
import { StoredDeposit } from './deposit.entity';

export const RETRY_MS = 60_000;
const MAX_STEPS = 6;

type Changes = Partial<StoredDeposit>;

/** Brings a deposit in line with Stripe: on a webhook, on a return, and when it comes due. */
@Injectable()
export class DepositSettlement {
  constructor(
    private readonly dataSource: DataSource,
    private readonly charges: DepositCharges,
    private readonly ledger: DepositLedger,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Safe to run twice at once. `abandon` closes a page that could still be paid. */
  async settle(id: string, abandon = false): Promise<StoredDeposit> {
    const { manager } = this.dataSource;
    for (let step = 0; step < MAX_STEPS; step++) {
      // Due again first, so that neither a failure nor a crash is the end of it.
      await manager.update(StoredDeposit, id, { checkAt: this.after(RETRY_MS) });
      const seen = await manager.findOneByOrFail(StoredDeposit, { id });
      const changes =
        seen.status === 'open'
          ? await this.settlePage(seen, abandon)
          : await this.settleRefund(seen);
      const saved = await this.save(seen, changes);
      if (saved && saved.refund !== 'due') return saved;
    }
    return manager.findOneByOrFail(StoredDeposit, { id });
  }

  private async settlePage(deposit: StoredDeposit, abandon: boolean): Promise<Changes> {
    const closing = abandon || !isPayable(deposit, this.clock.now());
    const session = await this.charges.readPage(deposit, closing);
    if (!session) return closing ? { status: 'abandoned' } : {};
    const outcome = outcomeOf(session);
    if (outcome === 'abandoned') return { status: 'abandoned' };
    if (outcome !== 'fulfilled') return closing ? { checkAt: this.after(CHECKOUT_WATCH_MS) } : {};
    const paymentIntentId = idOf(session.payment_intent);
    return { status: 'paid', paymentIntentId, paidAt: this.clock.now() };
  }

  private async settleRefund(deposit: StoredDeposit): Promise<Changes> {
    const { paymentIntentId, refund } = deposit;
    if (!paymentIntentId || refund === 'by_hand') return {};
    // Saved before Stripe is called: from then on the establishment cannot pay it back otherwise.
    if (refund === 'failed' && retryTimeOf(deposit) <= this.clock.now()) return { refund: 'due' };
    const read = async (): Promise<Changes> => {
      const refunds = await this.charges.readRefunds(deposit, paymentIntentId);
      return refunds ? standingOf(deposit, refunds) : { refund };
    };
    const found = await read();
    if (found.refund !== 'due') return found;
    await this.charges.refund(deposit, paymentIntentId);
    const result = await read();
    return result.refund === 'due' ? { ...result, refund: 'failed' } : result;
  }

  /** Null if the deposit changed while Stripe was being read: that reading may be the older. */
  private save(seen: StoredDeposit, changes: Changes): Promise<StoredDeposit | null> {
    return this.dataSource.transaction(async (manager) => {
      const current = await this.ledger.lock(manager, seen.id);
      if (current.version !== seen.version) return null;
      const saved = await this.ledger.change(manager, current, changes);
      if (saved.refundFailures > current.refundFailures) {
        this.logger.error({ bookingId: saved.id }, 'a deposit’s refund failed');
      }
      return saved;
    });
  }

  private after(ms: number): Date {
    return new Date(this.clock.now().getTime() + ms);
  }
}
