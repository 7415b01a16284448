import type { BookingPart } from '@belle-heure/contracts';
import { rangesOfBooking } from '../availability/busy-ranges';
import { MINUTE_MS } from '../availability/ranges';
import type { Booking } from '../bookings/booking.entity';
import { toSpan } from './desk-times';

/** A booking's busy ranges and what lies between and around them, end to end, for drawing. */
export function partsOf(
  booking: Pick<Booking, 'startsAt' | 'endsAt' | 'lines' | 'homeVisit'>,
): BookingPart[] {
  const ranges = rangesOfBooking(booking);
  const [start, end] = [booking.startsAt.getTime(), booking.endsAt.getTime()];
  const cleaned = ranges.at(-1)?.end ?? end;
  const travel = (booking.homeVisit?.travelMinutes ?? 0) * MINUTE_MS;
  const parts: [kind: BookingPart['kind'], start: number, end: number][] = [
    ['travel', start - travel, start],
    ...ranges.flatMap((range, index): typeof parts => [
      ['waiting', ranges[index - 1]?.end ?? start, range.start],
      ['work', range.start, Math.min(range.end, end)],
    ]),
    ['clean_up', end, cleaned],
    ['travel', cleaned, cleaned + travel],
  ];
  return parts
    .filter(([, from, to]) => from < to)
    .map(([kind, from, to]) => ({ kind, ...toSpan({ start: from, end: to }) }));
}
