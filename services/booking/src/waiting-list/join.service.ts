import type { NewWaitingRequest, WaitingRequest } from '@belle-heure/contracts';
import { Clock, EventPublisher, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { DataSource } from 'typeorm';
import { loadVisit } from '../availability/visit';
import { AgendaWriter } from '../bookings/agenda-writer';
import { NewBookingService } from '../bookings/new-booking.service';
import { admitRequest } from './admit-request';
import { OfferLinks } from './offer-links';
import { findInLine, openLine, serviceIdsOf, type Waiter } from './waiting-line';
import { alreadyWaiting } from './waiting-refusals';
import { toWaitingRequest } from './waiting-views';
import { WaitingRequestRow } from './waiting.entities';

function isSameWish(a: Waiter, b: Waiter): boolean {
  const wishOf = (one: Waiter): unknown => [
    serviceIdsOf(one),
    one.dayPart,
    one.staffId,
    one.phone,
    one.homeVisit?.address,
  ];
  return isDeepStrictEqual(wishOf(a), wishOf(b));
}

@Injectable()
export class JoinService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly newBookings: NewBookingService,
    private readonly links: OfferLinks,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async join({ accountId }: Actor, request: NewWaitingRequest): Promise<WaitingRequest> {
    const visit = await loadVisit(this.dataSource.manager, request.serviceIds, this.clock.now());
    await this.newBookings.checkPlace(visit, request);
    return this.writer.write(visit.salon.id, async (agenda) => {
      const { manager, salon, now } = agenda;
      const line = await findInLine(manager, salon.id);
      const thatDay = { providerId: salon.id, day: request.date };
      const row: WaitingRequestRow = {
        id: randomUUID(),
        ...thatDay,
        accountId,
        position: ((await manager.maximum(WaitingRequestRow, 'position', thatDay)) ?? 0) + 1,
        dayPart: request.dayPart ?? null,
        staffId: request.staffId ?? null,
        services: visit.lines.map(({ serviceId, title }) => ({ id: serviceId, title })),
        ...request.contact,
        homeVisit: request.homeVisit ?? null,
        ending: null,
        createdAt: now,
      };
      const waiter = { ...row, offers: [] };
      const earlier = line.find((other) => other.accountId === accountId && other.day === row.day);
      if (earlier && !isSameWish(earlier, waiter)) throw alreadyWaiting();
      if (!earlier) {
        await admitRequest(agenda, line, waiter, { ...visit, salon });
        await manager.insert(WaitingRequestRow, row);
        await openLine(manager, salon.id);
        await this.events.publish(manager, 'booking.agenda.changed', { id: salon.id });
      }
      return toWaitingRequest(earlier ?? waiter, salon, this.links, now);
    });
  }
}
