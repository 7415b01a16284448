import { MAX_OFFERS_PER_REQUEST } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { MenuEntry } from '../availability/visit';
import type { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { isAwaited } from '../deposits/deposit-fate';
import { freeStarts, loadDay, wantedVisit } from './agenda-reading';
import { isRefused } from './eligibility';
import { closeOffer, endRequest } from './offer-holds';
import { onOfferTerms } from './offer-rules';
import { openOfferOf, type Waiter } from './waiting-line';
import type { OfferRow } from './waiting.entities';

/** The establishment may have booked over it, closed that time, or withdrawn the service. */
async function canStillBeTaken(
  agenda: LockedAgenda,
  menu: MenuEntry[],
  waiter: Waiter,
  offer: OfferRow,
): Promise<boolean> {
  const visit = wantedVisit(menu, waiter);
  if (!visit || (await isRefused(agenda, waiter))) return false;
  const day = await loadDay(agenda, visit, waiter.day);
  const busy = day.busy.filter(({ id }) => !offer.rangeIds.includes(id));
  const promised = { ...visit, salon: onOfferTerms(visit.salon) };
  return freeStarts({ ...day, busy }, promised, offer.staffId, agenda.now).some(
    ({ start }) => start === offer.startsAt.getTime(),
  );
}

/** Closes the offers and ends the requests that have run their course. True if there was any. */
export async function reviewLine(
  agenda: LockedAgenda,
  menu: MenuEntry[],
  line: Waiter[],
  fulfilments: Map<string, Booking>,
): Promise<boolean> {
  const { manager, salon, now } = agenda;
  const today = wallTimeIn(now, salon.timeZone).date;
  let changed = false;
  for (const waiter of line) {
    const [offer, booking] = [openOfferOf(waiter), fulfilments.get(waiter.id)];
    if (offer && booking?.startsAt.getTime() === offer.startsAt.getTime()) {
      await closeOffer(manager, offer, 'taken', booking.id);
    } else if (offer && offer.expiresAt <= now) {
      await closeOffer(manager, offer, 'lapsed');
    } else if (offer && !(await canStillBeTaken(agenda, menu, waiter, offer))) {
      await closeOffer(manager, offer, 'lost');
    }

    if (booking) {
      // Someone whose payment fails keeps their place.
      if (!isAwaited(booking)) await endRequest(manager, waiter, 'booked');
    } else if (waiter.day < today) {
      await endRequest(manager, waiter, 'day_passed');
    } else if (!openOfferOf(waiter) && waiter.offers.length >= MAX_OFFERS_PER_REQUEST) {
      await endRequest(manager, waiter, 'offers_spent');
    }
    changed ||= waiter.ending !== null || offer !== openOfferOf(waiter);
  }
  return changed;
}
