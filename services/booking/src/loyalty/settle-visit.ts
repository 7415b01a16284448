import type { BookingStatus } from '@belle-heure/contracts';
import { formatDay, wallTimeIn } from '@belle-heure/locale';
import type { Booking } from '../bookings/booking.entity';
import type { LockedFile } from '../clients/client-file';
import { pointsFor, termsOf } from './earning';
import { post } from './ledger';
import { Card, LedgerEntry } from './loyalty.entities';
import { loadProgramme } from './programme';

type Agenda = LockedFile & { salon: { timeZone: string } };

function sum(entries: LedgerEntry[], column: 'points' | 'visits' | 'spentCents'): number {
  return entries.reduce((total, entry) => total + entry[column], 0);
}

/**
 * Brings a card in line with a booking that has just been written: completing it earns, undoing
 * that takes back what it earned, and a new price is settled by the difference.
 */
export async function settleVisit(
  agenda: Agenda,
  booking: Booking,
  previousStatus: BookingStatus | undefined,
): Promise<void> {
  const { manager, salon } = agenda;
  const { id: bookingId, clientId: cardId, totalCents } = booking;
  const completed = booking.status === 'completed';
  if (cardId === null || (!completed && previousStatus !== 'completed')) return;
  const day = formatDay(wallTimeIn(booking.startsAt, salon.timeZone).date, 'dated');

  if (previousStatus !== 'completed') {
    const programme = await loadProgramme(manager, salon.id);
    if (!programme.enabled) return;
    const card = await manager.findOneBy(Card, { id: cardId });
    const terms = termsOf(programme, card?.spentCents ?? 0);
    const earned = { points: pointsFor(terms, totalCents), visits: 1, spentCents: totalCents };
    const description = `Visite du ${day}`;
    return post(agenda, { cardId, bookingId, type: 'earn', description, terms, ...earned });
  }

  const entries = await manager.find(LedgerEntry, {
    where: { bookingId },
    order: { createdAt: 'ASC', cardVersion: 'ASC' },
  });
  const terms = entries.findLast(({ type }) => type === 'earn')?.terms;
  // It was completed while the programme was off.
  if (!terms || sum(entries, 'visits') === 0) return;
  const difference = {
    points: (completed ? pointsFor(terms, totalCents) : 0) - sum(entries, 'points'),
    visits: completed ? 0 : -1,
    spentCents: (completed ? totalCents : 0) - sum(entries, 'spentCents'),
  };
  if (completed && difference.spentCents === 0) return;
  const description = `Visite du ${day}\u00a0: ${completed ? 'prix corrigé' : 'points retirés'}`;
  return post(agenda, { cardId, bookingId, type: 'adjustment', description, ...difference });
}
