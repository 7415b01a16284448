import { EventPublisher, Sealer, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { durationOf } from '../availability/layout';
import { MINUTE_MS, overlap } from '../availability/ranges';
import type { NewVisit } from '../availability/visit';
import { hasRoomUnderCaps } from '../bookings/booking-caps';
import type { LockedAgenda } from '../bookings/locked-agenda';
import type { BookingSettings } from '../config';
import { Run } from '../imports/import-run.entity';
import { freeStarts, loadDay, loadMenu, wantedVisit, type AgendaDay } from './agenda-reading';
import { findUnwantedTimes, hasHadEnough, isRefused } from './eligibility';
import { findFulfilments } from './fulfilments';
import { holdForOffer } from './offer-holds';
import { OfferLinks } from './offer-links';
import { endOfNight, isInPart, nextDue, offerEnd } from './offer-rules';
import { reviewLine } from './review-line';
import { findInLine, openOfferOf, type Waiter } from './waiting-line';
import { describeOffer } from './waiting-views';
import { WaitingLine, type OfferRow } from './waiting.entities';

/** At night; and while appointments are imported or taken back, when time only seems free. */
async function isPaused({ manager, salon, now }: LockedAgenda): Promise<boolean> {
  if (endOfNight(now, salon.timeZone)) return true;
  return manager.existsBy(Run, {
    providerId: salon.id,
    kind: 'appointments',
    queuedAt: Not(IsNull()),
  });
}

/** Brings a waiting list in step with its agenda. It never asks why a slot is free. */
@Injectable()
export class OfferDispatcher {
  constructor(
    private readonly events: EventPublisher,
    private readonly sealer: Sealer,
    private readonly links: OfferLinks,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  /** Safe to repeat. The agenda's lapsed requests must have been cancelled. */
  async serve(agenda: LockedAgenda): Promise<void> {
    const { manager, salon, now } = agenda;
    const all = await findInLine(manager, salon.id);
    const menu = await loadMenu(agenda, all);
    const fulfilments = await findFulfilments(agenda, all);
    let changed = await reviewLine(agenda, menu, all, fulfilments);
    const line = all.filter(({ ending }) => ending === null);

    let day: AgendaDay | undefined;
    for (const waiter of (await isPaused(agenda)) ? [] : line) {
      if (openOfferOf(waiter) || fulfilments.has(waiter.id)) continue;
      const visit = wantedVisit(menu, waiter);
      if (!visit) continue;
      if (day?.date !== waiter.day) day = await loadDay(agenda, visit, waiter.day);
      if (await this.offerFirstFit(agenda, day, waiter, visit)) changed = true;
    }

    const ends = line.flatMap((waiter) => openOfferOf(waiter)?.expiresAt ?? []);
    const { id } = salon;
    if (line.length === 0) await manager.delete(WaitingLine, { id });
    else await manager.update(WaitingLine, { id }, { dueAt: nextDue(now, salon.timeZone, ends) });
    if (changed) await this.events.publish(manager, 'booking.agenda.changed', { id });
  }

  private async offerFirstFit(
    agenda: LockedAgenda,
    day: AgendaDay,
    waiter: Waiter,
    visit: NewVisit,
  ): Promise<boolean> {
    const fitting = freeStarts(day, visit, waiter.staffId, offerEnd(agenda.now)).filter(
      ({ start }) => isInPart(start, waiter.dayPart, agenda.salon.timeZone),
    );
    if (fitting.length === 0) return false;
    const unwanted = await findUnwantedTimes(agenda, waiter);
    const lengthMs = durationOf(visit) * MINUTE_MS;
    const first = fitting.find(
      ({ start }) => !unwanted.some((time) => overlap(time, { start, end: start + lengthMs })),
    );
    const staffId = first?.staffIds[0];
    if (!first || !staffId || !(await this.mayBeOffered(agenda, waiter))) return false;

    const { offer, ranges } = await holdForOffer(agenda, waiter, visit, { ...first, staffId });
    day.busy.push(...ranges);
    await this.announce(agenda, waiter, offer, visit);
    return true;
  }

  private async mayBeOffered(agenda: LockedAgenda, waiter: Waiter): Promise<boolean> {
    if ((await hasHadEnough(agenda, waiter)) || (await isRefused(agenda, waiter))) return false;
    return this.settings.RATE_LIMITS !== 'on' || hasRoomUnderCaps(agenda, waiter);
  }

  private async announce(
    { manager, salon }: LockedAgenda,
    waiter: Waiter,
    offer: OfferRow,
    visit: NewVisit,
  ): Promise<void> {
    const { accountId, firstName, phone } = waiter;
    await this.events.publish(manager, 'booking.offer.made', {
      ...describeOffer(offer, waiter, salon, visit),
      id: offer.id,
      client: { accountId, firstName, phone },
      sealedToken: await this.sealer.seal(this.links.tokenFor(offer.id)),
    });
  }
}
