import { Clock, linkExpired, linkNotFound, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { DataSource } from 'typeorm';
import { HOUR_MS } from '../availability/ranges';
import { Booking } from '../bookings/booking.entity';
import type { BookingSettings } from '../config';

const LIFE_AFTER_VISIT_MS = 7 * 24 * HOUR_MS;

/** Someone who showed the link of one booking. */
export interface LinkHolder {
  bookingId: string;
}

/**
 * A token is a booking's id with its signature. The expiry is read from the booking and not from
 * the token, so that the link of the first mail still works after a move.
 */
@Injectable()
export class BookingLinks {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  tokenFor(bookingId: string): string {
    const signature = createHmac('sha256', this.settings.BOOKING_SECRET)
      .update(`booking link ${bookingId}`)
      .digest('base64url');
    return `${bookingId}.${signature}`;
  }

  async open(token: string): Promise<LinkHolder> {
    const [bookingId = ''] = token.split('.');
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenFor(bookingId))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw linkNotFound();
    const booking = await this.dataSource.manager.findOneBy(Booking, { id: bookingId });
    if (!booking) throw linkNotFound();
    const sinceVisitMs = this.clock.now().getTime() - booking.endsAt.getTime();
    if (sinceVisitMs > LIFE_AFTER_VISIT_MS) throw linkExpired();
    return { bookingId };
  }
}
