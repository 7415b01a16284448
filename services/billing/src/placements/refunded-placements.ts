import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Payment } from '../payments/payment.entity';
import { Reconciliation } from '../reconciliation/reconciliation';
import { PlacementOrder } from './placement-order.entity';

/** Ends a placement whose payment is refunded in full, from the console or in Stripe. */
@Injectable()
export class RefundedPlacements {
  constructor(
    dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
    reconciliation: Reconciliation,
  ) {
    reconciliation.join(async (providerId) => {
      const refunded = await dataSource
        .createQueryBuilder(PlacementOrder, 'placement')
        .innerJoin(Payment, 'payment', 'payment.reference_id = placement.id::text')
        .where({ providerId, status: 'paid' })
        .andWhere('payment.provider_id = :providerId', { providerId })
        .andWhere('payment.has_refunds AND payment.refunded_cents >= payment.amount_cents')
        .getMany();
      for (const order of refunded) {
        await dataSource.transaction((manager) => this.end(manager, order));
      }
    });
  }

  private async end(manager: EntityManager, order: PlacementOrder): Promise<void> {
    const { id, providerId, scope, target, startsAt, endsAt } = order;
    const ended = { status: 'refunded' as const, startsAt: null };
    const { affected } = await manager.update(PlacementOrder, { id, status: 'paid' }, ended);
    const now = this.clock.now();
    if (!affected || !startsAt || endsAt <= now) return;
    // A period starts before it ends, even one that had not begun.
    const start = new Date(Math.min(+startsAt, +now - 1));
    const period = { startsAt: start.toISOString(), endsAt: now.toISOString() };
    const state = { providerId, scope, target, ...period };
    await this.events.publish(manager, 'billing.placement.changed', { id, version: 2, state });
  }
}
