import { Clock, LOGGER, type Logger, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { ConnectEvents, type ConnectEvent } from '../connect/connect-events';
import { PaymentUnavailable, StripeApi } from '../stripe/stripe-api';
import { DepositSettlement, RETRY_MS } from './deposit-settlement';
import { StoredDeposit } from './deposit.entity';

const ROUND_SIZE = 25;

/** Settles the deposits that Stripe sends word of, and as a sweep those that have come due. */
@Injectable()
export class DepositWatch implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly settlement: DepositSettlement,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
    events: ConnectEvents,
  ) {
    events.join((event) => this.hear(event));
  }

  async run(): Promise<void> {
    if (!this.stripe.isSetUp) return;
    const { manager } = this.dataSource;
    const isDue = { checkAt: LessThanOrEqual(this.clock.now()) };
    const order = { checkAt: 'ASC' } as const;
    const due = await manager.find(StoredDeposit, { where: isDue, order, take: ROUND_SIZE });
    for (const { id } of due) {
      const claim = { checkAt: new Date(this.clock.now().getTime() + RETRY_MS) };
      const { affected } = await manager.update(StoredDeposit, { id, ...isDue }, claim);
      try {
        if (affected === 1) await this.settlement.settle(id);
      } catch (err) {
        if (!(err instanceof PaymentUnavailable)) throw err;
        // Stripe may be down: the rest wait for the next round.
        return this.logger.warn({ err, bookingId: id }, 'a deposit could not be settled');
      }
    }
  }

  private async hear({ accountId, objectId, paymentIntentId }: ConnectEvent): Promise<void> {
    const ours = [
      ...(objectId ? [{ stripeAccountId: accountId, sessionId: objectId }] : []),
      ...(paymentIntentId ? [{ stripeAccountId: accountId, paymentIntentId }] : []),
    ];
    const deposit =
      ours.length > 0 && (await this.dataSource.manager.findOneBy(StoredDeposit, ours));
    if (deposit) await this.settlement.settle(deposit.id);
  }
}
