import { Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, type EntityManager } from 'typeorm';
import type { Checkout } from '../checkouts/checkout.entity';
import { Checkouts, type Fulfilment } from '../checkouts/checkouts';
import { Refunds } from '../payments/refunds';
import { idOf } from '../stripe/stripe-values';
import { Notices } from '../notices/notices';
import { lockList, placesIn, timeZoneOf } from './lists';
import { nextMonth } from './place-rules';
import { PlacementOrder, releaseHolds, type OrderStatus } from './placement-order.entity';

@Injectable()
export class PlacementFulfilment implements Fulfilment {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly notices: Notices,
    private readonly refunds: Refunds,
    private readonly clock: Clock,
    checkouts: Checkouts,
  ) {
    checkouts.register('placement', this);
  }

  async fulfil(checkout: Checkout, session: Stripe.Checkout.Session): Promise<void> {
    const order = await this.orderOf(checkout);
    const status = await this.dataSource.transaction((manager) => this.activate(manager, order));
    const paymentIntentId = idOf(session.payment_intent);
    if (status === 'refunding' && paymentIntentId) await this.refund(order, paymentIntentId);
  }

  async abandon(checkout: Checkout): Promise<void> {
    const { id } = await this.orderOf(checkout);
    await releaseHolds(this.dataSource.manager, { id });
  }

  private orderOf({ id, referenceId }: Checkout): Promise<PlacementOrder> {
    if (!referenceId) throw new Error(`The page ${id} has no order.`);
    return this.dataSource.manager.findOneByOrFail(PlacementOrder, { id: referenceId });
  }

  /** A payment that outlived its hold is still honoured, if the list has room. */
  private async activate(manager: EntityManager, order: PlacementOrder): Promise<OrderStatus> {
    const { id, providerId, scope, target } = order;
    await lockList(manager, order);
    const { status, paidAt } = await manager.findOneByOrFail(PlacementOrder, { id });
    if (paidAt) return status;
    const now = this.clock.now();
    const places = await placesIn(manager, order, now);
    if (!places.open) {
      await manager.update(PlacementOrder, id, { status: 'refunding', paidAt: now });
      return 'refunding';
    }
    const month = nextMonth(places, now, await timeZoneOf(manager, providerId));
    await manager.update(PlacementOrder, id, { status: 'paid', paidAt: now, ...month });
    const period = { startsAt: month.startsAt.toISOString(), endsAt: month.endsAt.toISOString() };
    const state = { providerId, scope, target, ...period };
    await this.events.publish(manager, 'billing.placement.changed', { id, version: 1, state });
    await this.notices.issue(manager, providerId, { kind: 'placement-started', scope, ...period });
    return 'paid';
  }

  private async refund(order: PlacementOrder, paymentIntentId: string): Promise<void> {
    const { id, providerId, scope, priceCents: amountCents } = order;
    if (!(await this.refunds.refund(providerId, paymentIntentId))) return;
    await this.dataSource.transaction(async (manager) => {
      const due = { id, status: 'refunding' as const };
      const { affected } = await manager.update(PlacementOrder, due, { status: 'refunded' });
      const notice = { kind: 'placement-refunded' as const, scope, amountCents };
      if (affected) await this.notices.issue(manager, providerId, notice);
    });
  }
}
