import {
  FEATURING_OFFERS,
  type Page,
  type Paging,
  type Placement,
  type PlacementOffer,
  type PlacementOffers,
} from '@belle-heure/contracts';
import { Clock, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThan, Not } from 'typeorm';
import { listsOf, placesIn, timeZoneOf, type List } from './lists';
import { PlacementOrder } from './placement-order.entity';

const JUST_PAID_MS = 3_600_000;

function statusOf({ status, startsAt, endsAt }: PlacementOrder, now: Date): Placement['status'] {
  if (!startsAt) return status === 'refunded' ? 'refunded' : 'refunding';
  if (now < startsAt) return 'upcoming';
  return now < endsAt ? 'running' : 'ended';
}

function toPlacement(order: PlacementOrder, now: Date): Placement {
  const { id, scope, listName, priceCents, orderedAt, startsAt, endsAt } = order;
  return {
    id,
    scope,
    listName,
    priceCents,
    status: statusOf(order, now),
    orderedAt: orderedAt.toISOString(),
    period: startsAt && { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() },
  };
}

@Injectable()
export class PlacementViews {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async offers({ providerId }: Professional): Promise<PlacementOffers> {
    const { manager } = this.dataSource;
    const now = this.clock.now();
    const lists = await listsOf(manager, providerId);
    const justPaid = await manager.findOne(PlacementOrder, {
      where: { providerId, paidAt: MoreThan(new Date(+now - JUST_PAID_MS)) },
      order: { paidAt: 'DESC' },
    });
    return {
      timeZone: await timeZoneOf(manager, providerId),
      offers: await Promise.all(lists.map((list) => this.offer(providerId, list, now))),
      justPaid: justPaid && toPlacement(justPaid, now),
    };
  }

  async paid({ providerId }: Professional, paging: Paging): Promise<Page<Placement>> {
    const [orders, total] = await this.dataSource.manager.findAndCount(PlacementOrder, {
      where: { providerId, paidAt: Not(IsNull()) },
      order: { paidAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    const now = this.clock.now();
    const items = orders.map((order) => toPlacement(order, now));
    return toPage(items, total, paging);
  }

  private async offer(providerId: string, list: List, now: Date): Promise<PlacementOffer> {
    const { scope, target, category, listName, misfit } = list;
    const places =
      target === null
        ? null
        : await placesIn(this.dataSource.manager, { scope, target, providerId }, now);
    return {
      scope,
      category,
      listName,
      priceCents: FEATURING_OFFERS[scope].priceCents,
      placesLeft: places?.left ?? null,
      freesAt: places?.freesAt?.toISOString() ?? null,
      featuredUntil: places?.paidUntil?.toISOString() ?? null,
      heldUntil: places?.heldUntil?.toISOString() ?? null,
      obstacle: misfit ?? (places?.open ? null : 'full'),
    };
  }
}
