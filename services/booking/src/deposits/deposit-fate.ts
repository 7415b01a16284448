import { refundDeadline, type BookingParty, type Deposit } from '@belle-heure/contracts';
import type { Booking } from '../bookings/booking.entity';

type Standing = Pick<Booking, 'status' | 'startsAt'>;

/** One change to a booking that has a deposit. */
export interface Turn {
  deposit: Deposit;
  before: Standing;
  /** Null when the booking is deleted. */
  after: Standing | null;
  by: BookingParty;
  atClientRequest?: boolean;
  now: Date;
}

type Fate = Pick<Deposit, 'outcome' | 'reason'>;
type Row = [applies: (turn: Turn) => boolean, fate: Fate | 'unchanged'];

export const isAwaited = ({ deposit }: Pick<Booking, 'deposit'>): boolean =>
  deposit?.outcome === 'awaited';

export const isUnpaid = ({ deposit }: Pick<Booking, 'deposit'>): boolean =>
  deposit?.outcome === 'awaited' || deposit?.outcome === 'void';

const isOver = ({ after }: Turn): boolean => after === null || after.status === 'cancelled';
const isLate = ({ deposit, now }: Turn): boolean => now > new Date(deposit.refundUntil);
const returned = (reason: Deposit['reason']): Fate => ({ outcome: 'returned', reason });

/**
 * The first row that applies decides. `void` and `returned` are final, so billing does the same
 * with the money in whatever order it hears of a booking's versions.
 */
const FATES: Row[] = [
  [({ deposit }) => ['void', 'returned'].includes(deposit.outcome), 'unchanged'],
  [(turn) => isAwaited(turn) && isOver(turn), { outcome: 'void', reason: null }],
  [isAwaited, 'unchanged'],
  [({ after, deposit }) => after === null && deposit.outcome === 'held', returned('deleted')],
  [({ after, before }) => after === null || after.status === before.status, 'unchanged'],
  [({ after }) => after?.status === 'completed', { outcome: 'deducted', reason: null }],
  [({ after }) => after?.status === 'no_show', { outcome: 'kept', reason: 'no_show' }],
  [(turn) => !isOver(turn), { outcome: 'held', reason: null }],
  // What is left is a cancellation.
  [
    (turn) => turn.by === 'client' && turn.before.status === 'confirmed' && isLate(turn),
    { outcome: 'kept', reason: 'cancelled_late' },
  ],
  [({ by }) => by === 'client', returned('cancelled_in_time')],
  [(turn) => turn.atClientRequest === true || turn.deposit.outcome !== 'held', returned('agreed')],
  [({ deposit }) => deposit.binding, returned('salon_cancelled')],
  [() => true, returned('not_confirmed')],
];

/** A deadline that was missed stays missed, and the establishment cannot bring one forward. */
function deadlineAfter(turn: Turn): string {
  const { deposit, before, after, by } = turn;
  const moved = after !== null && +after.startsAt !== +before.startsAt;
  if (!moved || (deposit.binding && isLate(turn))) return deposit.refundUntil;
  const usual = refundDeadline(deposit, after.startsAt);
  if (by === 'client') return usual;
  const latest = Math.max(Date.parse(usual), Date.parse(deposit.refundUntil));
  return new Date(Math.min(latest, +after.startsAt)).toISOString();
}

export function depositAfter(turn: Turn): Deposit {
  const fate = FATES.find(([applies]) => applies(turn))?.[1];
  return {
    ...turn.deposit,
    ...(fate !== 'unchanged' && fate),
    refundUntil: deadlineAfter(turn),
    binding: turn.deposit.binding || turn.after?.status === 'confirmed',
  };
}

export function cancellingLosesDeposit(booking: Booking, now: Date): boolean {
  const { deposit, startsAt } = booking;
  if (deposit?.outcome !== 'held') return false;
  const after = { status: 'cancelled', startsAt } as const;
  return depositAfter({ deposit, before: booking, after, by: 'client', now }).outcome === 'kept';
}
