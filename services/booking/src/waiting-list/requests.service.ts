import type { Page, Paging, ProWaitingRequest, WaitingRequest } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import {
  Clock,
  EventPublisher,
  pageWindow,
  toPage,
  wholeList,
  type Actor,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, IsNull, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { findSalons } from '../agenda/salon';
import { AgendaWriter } from '../bookings/agenda-writer';
import { ClientTie, HOLDER } from '../clients/client.entities';
import { endRequest } from './offer-holds';
import { OfferLinks } from './offer-links';
import { findWaiters } from './waiting-line';
import { requestNotFound } from './waiting-refusals';
import { toProWaitingRequest, toWaitingRequest } from './waiting-views';
import { WaitingRequestRow, type Ending } from './waiting.entities';

type Scope = { accountId: string } | { providerId: string };

/** Reads and ends requests, for their clients and for establishments. */
@Injectable()
export class RequestsService {
  private readonly manager: EntityManager;

  constructor(
    dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly links: OfferLinks,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {
    this.manager = dataSource.manager;
  }

  async listOwn({ accountId }: Actor): Promise<Page<WaitingRequest>> {
    const now = this.clock.now();
    const waiters = await findWaiters(this.manager, { accountId, ending: IsNull() });
    const providerIds = waiters.map(({ providerId }) => providerId);
    const salons = await findSalons(this.manager, providerIds);
    const items = waiters.flatMap((waiter) => {
      const salon = salons.find(({ id }) => id === waiter.providerId);
      const coming = salon && waiter.day >= wallTimeIn(now, salon.timeZone).date;
      return coming ? [toWaitingRequest(waiter, salon, this.links, now)] : [];
    });
    return wholeList(items);
  }

  async listForSalon(
    { providerId }: Professional,
    paging: Paging,
  ): Promise<Page<ProWaitingRequest>> {
    const now = this.clock.now();
    const [salon] = await findSalons(this.manager, [providerId]);
    if (!salon) return toPage([], 0, paging);
    const coming = { providerId, day: MoreThanOrEqual(wallTimeIn(now, salon.timeZone).date) };
    const shown = [
      { ...coming, ending: IsNull() },
      { ...coming, ending: 'booked' as const },
    ];
    const waiters = await findWaiters(this.manager, shown, pageWindow(paging));
    const ties = await this.manager.findBy(ClientTie, {
      providerId,
      relativeKey: HOLDER,
      accountId: In(waiters.map(({ accountId }) => accountId)),
    });
    const items = waiters.map((waiter) => {
      const tie = ties.find(({ accountId }) => accountId === waiter.accountId);
      return toProWaitingRequest(waiter, salon, tie?.clientId ?? null, now);
    });
    return toPage(items, await this.manager.countBy(WaitingRequestRow, shown), paging);
  }

  withdraw({ accountId }: Actor, id: string): Promise<void> {
    return this.end({ accountId }, id, 'withdrawn');
  }

  remove({ providerId }: Professional, id: string): Promise<void> {
    return this.end({ providerId }, id, 'removed');
  }

  private async end(scope: Scope, id: string, ending: Ending): Promise<void> {
    const inLine = { ...scope, id, ending: IsNull() };
    const request = await this.manager.findOneBy(WaitingRequestRow, inLine);
    if (!request) throw requestNotFound();
    await this.writer.write(request.providerId, async ({ manager, salon }) => {
      for (const waiter of await findWaiters(manager, inLine)) {
        await endRequest(manager, waiter, ending);
      }
      await this.events.publish(manager, 'booking.agenda.changed', { id: salon.id });
    });
  }
}
