import { SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { compactDecrypt, CompactEncrypt } from 'jose';
import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import type { BookingSettings } from '../config';
import { CalendarFault } from './calendar-fault';

/** Keeps a copy of the database from opening anyone's calendar, ours or theirs. */
@Injectable()
export class CalendarSecrets {
  private readonly sealingKey: Uint8Array;

  constructor(@Inject(SETTINGS) private readonly settings: BookingSettings) {
    const key = hkdfSync(
      'sha256',
      settings.BOOKING_SECRET,
      'belle-heure booking',
      'calendar addresses',
      32,
    );
    this.sealingKey = new Uint8Array(key);
  }

  feedToken(feedId: string): string {
    const signature = createHmac('sha256', this.settings.BOOKING_SECRET)
      .update(`calendar feed ${feedId}`)
      .digest('base64url');
    return `${feedId}.${signature}`;
  }

  /** Null for a token that we did not sign. */
  feedIdOf(token: string): string | null {
    const [feedId = ''] = token.split('.');
    const [given, expected] = [Buffer.from(token), Buffer.from(this.feedToken(feedId))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? feedId : null;
  }

  seal(address: URL): Promise<string> {
    return new CompactEncrypt(Buffer.from(address.href))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.sealingKey);
  }

  async open(sealed: string): Promise<string> {
    const { plaintext } = await compactDecrypt(sealed, this.sealingKey).catch(() => {
      throw new CalendarFault(
        'Son adresse n’est plus utilisable. Retirez cet agenda, puis ajoutez-le à nouveau.',
      );
    });
    return Buffer.from(plaintext).toString();
  }
}
