import {
  FEATURING_OFFERS,
  PLACEMENT_OBSTACLES,
  type InputOf,
  type placementRoutes,
} from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { ApiError, Clock, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, LessThanOrEqual, type EntityManager } from 'typeorm';
import { CHECKOUT_MINUTES, CHECKOUT_WATCH_MS, Checkouts } from '../checkouts/checkouts';
import { listsOf, lockList, placesIn, timeZoneOf } from './lists';
import { PlacementOrder, releaseHolds } from './placement-order.entity';

type Choice = InputOf<typeof placementRoutes.buyPlacement>['body'];

/** It outlasts its page, so that a last-second payment is heard of even if its event is lost. */
const HOLD_MS = CHECKOUT_MINUTES * 60_000 + 2 * CHECKOUT_WATCH_MS;

function full(freesAt: Date, timeZone: string): ApiError {
  const when = formatDateTime(freesAt, timeZone, 'long');
  const message = `${PLACEMENT_OBSTACLES.full} La prochaine devrait se libérer le ${when}.`;
  return new ApiError(409, 'placements_full', message, { freesAt: freesAt.toISOString() });
}

function alreadyPaid(): ApiError {
  const message =
    'Votre paiement précédent vient d’aboutir. Vérifiez-le avant d’en faire un autre.';
  return new ApiError(409, 'already_paid', message);
}

@Injectable()
export class PlacementSales {
  constructor(
    private readonly dataSource: DataSource,
    private readonly checkouts: Checkouts,
    private readonly clock: Clock,
  ) {}

  /** An establishment has one page open at a time, and so holds one place. */
  async buy({ providerId }: Professional, choice: Choice): Promise<{ url: string }> {
    const id = await this.dataSource.transaction((manager) =>
      this.hold(manager, providerId, choice),
    );
    try {
      const checkout = await this.checkouts.open({
        providerId,
        purpose: 'placement',
        offer: choice.scope,
        referenceId: id,
        returnTo: 'mise-en-avant',
      });
      if ((await this.checkouts.closeEarlier(checkout)).includes('fulfilled')) throw alreadyPaid();
      return { url: checkout.url };
    } catch (error) {
      // Nobody was given the page's address, so it cannot be paid.
      await releaseHolds(this.dataSource.manager, { id });
      throw error;
    }
  }

  async release({ providerId }: Professional): Promise<void> {
    const orderedAt = LessThanOrEqual(this.clock.now());
    await this.checkouts.closeAll(providerId, 'placement');
    // A crash can leave a hold that never had a page.
    await releaseHolds(this.dataSource.manager, { providerId, orderedAt });
  }

  private async hold(manager: EntityManager, providerId: string, choice: Choice): Promise<string> {
    const { scope, category } = choice;
    const list = (await listsOf(manager, providerId)).find(
      (one) => one.scope === scope && (!category || !one.category || one.category === category),
    );
    if (!list || list.misfit || list.target === null) {
      const message = PLACEMENT_OBSTACLES[list?.misfit ?? 'no_category'];
      throw new ApiError(409, 'cannot_be_featured', message);
    }
    const order = { id: randomUUID(), providerId, scope, target: list.target };
    await lockList(manager, order);
    const now = this.clock.now();
    const { open, freesAt } = await placesIn(manager, order, now);
    if (!open && freesAt) throw full(freesAt, await timeZoneOf(manager, providerId));
    await manager.insert(PlacementOrder, {
      ...order,
      listName: list.listName,
      priceCents: FEATURING_OFFERS[scope].priceCents,
      status: 'held',
      orderedAt: now,
      endsAt: new Date(+now + HOLD_MS),
    });
    return order.id;
  }
}
