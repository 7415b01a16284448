import {
  describeDepositTerms,
  type ClientBooking,
  type DepositTerms,
  type DepositVoucher,
} from '@belle-heure/contracts';
import { Clock, SETTINGS, signVoucher } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { HOUR_MS } from '../availability/ranges';
import type { LockedAgenda, NewBooking } from '../bookings/locked-agenda';
import type { BookingSettings } from '../config';
import { DepositPolicies } from './deposit-policies';
import { depositChanged, tooManyUnpaidDeposits } from './deposit-refusals';
import { awaiting } from './deposit-terms';

/** For one account or phone number at one establishment: at once, and in 24 hours. */
export const MAX_AWAITED = 2;
export const MAX_UNPAID_A_DAY = 8;

async function requireRoomForHold(
  { manager, salon, now }: LockedAgenda,
  { accountId, phone }: NewBooking,
): Promise<void> {
  const [held] = await manager.query<[{ awaited: number; unpaid: number }]>(
    `SELECT count(*) FILTER (WHERE deposit ->> 'outcome' = 'awaited') AS awaited, count(*) AS unpaid
     FROM booking.booking
     WHERE provider_id = $1 AND created_at > $2 AND deposit ->> 'outcome' IN ('awaited', 'void')
       AND (account_id = $3 OR phone = $4)`,
    [salon.id, new Date(now.getTime() - 24 * HOUR_MS), accountId, phone],
  );
  if (held.awaited >= MAX_AWAITED || held.unpaid >= MAX_UNPAID_A_DAY) throw tooManyUnpaidDeposits();
}

function areSame(a: DepositTerms | null, b: DepositTerms | null): boolean {
  return a?.amountCents === b?.amountCents && a?.refundHours === b?.refundHours;
}

/** Asks the client of an online booking for its deposit. */
@Injectable()
export class DepositRequests {
  constructor(
    private readonly policies: DepositPolicies,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  /** The booking to store: as it is, or awaiting its deposit. */
  async apply(
    agenda: LockedAgenda,
    booking: NewBooking,
    expected: DepositTerms | null | undefined,
  ): Promise<NewBooking> {
    const { manager, now } = agenda;
    const { providerId, accountId, totalCents, startsAt } = booking;
    if (accountId === null) return booking;
    const booker = { providerId, accountId, contact: booking };
    const terms = await this.policies.termsFor(booker, totalCents, now, manager);
    if (expected !== undefined && !areSame(expected, terms)) throw depositChanged(terms);
    if (!terms) return booking;
    if (this.settings.RATE_LIMITS === 'on') await requireRoomForHold(agenda, booking);
    return { ...booking, ...awaiting(terms, startsAt, now) };
  }

  /** Every voucher of a booking ends at the same instant, so asking again prolongs nothing. */
  async withVoucher(accountId: string, booking: ClientBooking): Promise<ClientBooking> {
    const { deposit, provider, startsAt, timeZone } = booking;
    const [secret, now] = [this.settings.VOUCHER_SECRET, this.clock.now()];
    if (deposit?.outcome !== 'awaited' || !secret || now >= new Date(deposit.payBy)) return booking;
    const content: DepositVoucher = {
      bookingId: booking.id,
      providerId: provider.id,
      accountId,
      amountCents: deposit.amountCents,
      payBy: deposit.payBy,
      establishment: provider.name,
      title: booking.lines.map(({ title }) => title).join(' + '),
      startsAt,
      timeZone,
      terms: describeDepositTerms(deposit, timeZone, booking.createdAt).join(' '),
    };
    const depositVoucher = await signVoucher(secret, 'deposit', content, new Date(deposit.payBy));
    return { ...booking, depositVoucher };
  }
}
