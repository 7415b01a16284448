import type { EventData } from '@belle-heure/contracts';
import type { Replication } from '@belle-heure/service-kit';
import { In, MoreThan } from 'typeorm';
import { PayoutAccount } from './connect/payout-account.entity';
import { Customer } from './customers/customer.entity';
import { PlacementOrder } from './placements/placement-order.entity';
import { toDepositEvent } from './deposits/deposit-views';
import { StoredDeposit } from './deposits/deposit.entity';

/** A refunded order has lost its period: any that is over keeps it off the site. */
function toPlacementEvent(order: PlacementOrder): EventData<'billing.placement.changed'> {
  const { id, providerId, scope, target, startsAt, orderedAt } = order;
  const endsAt = startsAt ? order.endsAt : orderedAt;
  const start = new Date(Math.min(+(startsAt ?? endsAt), +endsAt - 1));
  const period = { startsAt: start.toISOString(), endsAt: endsAt.toISOString() };
  return { id, version: startsAt ? 1 : 2, state: { providerId, scope, target, ...period } };
}

export const publishedStates: Replication['states'] = {
  async 'billing.subscription.changed'(manager, { ids, take }) {
    const order = { providerId: 'ASC' } as const;
    const where = { providerId: ids, version: MoreThan(0) };
    const customers = await manager.find(Customer, { where, order, take });
    return customers.map(({ providerId: id, version, standing }) => ({
      id,
      version,
      state: { standing },
    }));
  },

  async 'billing.payout-account.changed'(manager, { ids, take }) {
    const order = { providerId: 'ASC' } as const;
    const where = { providerId: ids, version: MoreThan(0) };
    const accounts = await manager.find(PayoutAccount, { where, order, take });
    return accounts.map(({ providerId: id, version, ready }) => ({
      id,
      version,
      state: { ready },
    }));
  },

  async 'billing.deposit.changed'(manager, { ids, take }) {
    const order = { id: 'ASC' } as const;
    const deposits = await manager.find(StoredDeposit, { where: { id: ids }, order, take });
    return deposits.map((deposit) => toDepositEvent(deposit, null));
  },

  async 'billing.placement.changed'(manager, { ids, take }) {
    const where = { id: ids, status: In(['paid', 'refunded']) };
    const orders = await manager.find(PlacementOrder, { where, order: { id: 'ASC' }, take });
    return orders.map(toPlacementEvent);
  },
};
