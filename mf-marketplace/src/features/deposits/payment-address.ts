import { depositReturnPath, type ClientBooking } from '@belle-heure/contracts';

export function payNowAddress(bookingId: string): string {
  return `${depositReturnPath(bookingId)}?payment=start`;
}

/** Where to send a client whose booking awaits its deposit: that page goes on to Stripe's. */
export function paymentAddress({ id, deposit }: ClientBooking): string | undefined {
  return deposit?.outcome === 'awaited' ? payNowAddress(id) : undefined;
}
