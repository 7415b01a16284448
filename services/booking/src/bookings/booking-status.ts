import {
  BOOKING_STATUSES,
  type BookingParty,
  type BookingStatus,
  type Policy,
} from '@belle-heure/contracts';
import { HOUR_MS } from '../availability/ranges';
import { isAwaited } from '../deposits/deposit-fate';
import type { Booking } from './booking.entity';

type Standing = Pick<Booking, 'status' | 'startsAt' | 'expiresAt' | 'deposit'>;
type Condition = (booking: Standing, policy: Policy, now: Date) => boolean;

interface Transition {
  by: BookingParty;
  from: readonly BookingStatus[];
  to: readonly BookingStatus[];
  when?: Condition;
}

export const OPEN_STATUSES: readonly BookingStatus[] = ['pending', 'confirmed'];

function hasLapsed({ expiresAt }: Pick<Booking, 'expiresAt'>, now: Date): boolean {
  return expiresAt !== null && expiresAt <= now;
}

const beforeCutoff: Condition = ({ startsAt }, { changeCutoffHours }, now) =>
  changeCutoffHours !== null && startsAt.getTime() - now.getTime() >= changeCutoffHours * HOUR_MS;

const stillWaiting: Condition = (booking, _policy, now) =>
  booking.startsAt > now && !hasLapsed(booking, now);

const securedByDeposit: Condition = ({ deposit, startsAt }, _policy, now) =>
  deposit?.outcome === 'held' && startsAt > now;

const TRANSITIONS: Transition[] = [
  { by: 'client', from: ['pending'], to: ['cancelled'], when: stillWaiting },
  { by: 'client', from: ['confirmed'], to: ['cancelled'], when: beforeCutoff },
  { by: 'client', from: ['confirmed'], to: ['cancelled'], when: securedByDeposit },
  { by: 'professional', from: BOOKING_STATUSES, to: BOOKING_STATUSES },
  { by: 'system', from: ['pending'], to: ['cancelled'], when: (b, _, now) => hasLapsed(b, now) },
];

export function maySetStatus(
  party: BookingParty,
  booking: Standing,
  status: BookingStatus,
  policy: Policy,
  now: Date,
): boolean {
  return TRANSITIONS.some(
    ({ by, from, to, when }) =>
      by === party &&
      from.includes(booking.status) &&
      to.includes(status) &&
      (when?.(booking, policy, now) ?? true),
  );
}

/** Whoever may cancel an open booking may move it, unless only its deposit lets them cancel. */
export function mayMove(
  party: BookingParty,
  booking: Standing,
  policy: Policy,
  now: Date,
): boolean {
  if (!OPEN_STATUSES.includes(booking.status) || isAwaited(booking)) return false;
  return maySetStatus(party, { ...booking, deposit: null }, 'cancelled', policy, now);
}

export function holdsTime(status: BookingStatus): boolean {
  return status !== 'cancelled';
}

/** A request lapses after the policy's delay, and never later than its start. */
export function expiryOf(
  { status, startsAt }: Pick<Booking, 'status' | 'startsAt'>,
  { requestExpiryHours }: Policy,
  now: Date,
): Date | null {
  // A past visit that the professional puts back to pending has nothing left to wait for.
  if (status !== 'pending' || startsAt < now) return null;
  return new Date(Math.min(now.getTime() + requestExpiryHours * HOUR_MS, startsAt.getTime()));
}
