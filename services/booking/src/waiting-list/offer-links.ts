import { linkNotFound, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { BookingSettings } from '../config';

const ID_BYTES = 16;
const SIGNATURE_BYTES = 16;

/** A token is an offer's id with its signature, packed into 43 characters so that it fits an SMS. */
@Injectable()
export class OfferLinks {
  constructor(@Inject(SETTINGS) private readonly settings: BookingSettings) {}

  tokenFor(offerId: string): string {
    const id = Buffer.from(offerId.replaceAll('-', ''), 'hex');
    const signature = createHmac('sha256', this.settings.BOOKING_SECRET)
      .update(`offer link ${offerId}`)
      .digest()
      .subarray(0, SIGNATURE_BYTES);
    return Buffer.concat([id, signature]).toString('base64url');
  }

  offerIdOf(token: string): string {
    const offerId = Buffer.from(token, 'base64url')
      .toString('hex', 0, ID_BYTES)
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenFor(offerId))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw linkNotFound();
    return offerId;
  }
}
