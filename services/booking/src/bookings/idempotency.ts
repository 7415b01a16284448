import { ApiError } from '@belle-heure/service-kit';
import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { Booking } from './booking.entity';

export interface Attempt {
  accountId: string;
  idempotencyKey: string | null;
  requestDigest: string | null;
}

/** `request` is a parsed body, whose members are in the order of its schema. */
export function attemptOf(accountId: string, key: string | undefined, request: object): Attempt {
  if (key === undefined) return { accountId, idempotencyKey: null, requestDigest: null };
  const requestDigest = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  return { accountId, idempotencyKey: key, requestDigest };
}

export function keyReused(): ApiError {
  const message = 'Cette demande a déjà servi pour une autre réservation.';
  return new ApiError(422, 'idempotency_key_reused', message);
}

/** The booking that the same request has already made, if any. */
export async function findRepeated(
  manager: EntityManager,
  { accountId, idempotencyKey, requestDigest }: Attempt,
): Promise<Booking | null> {
  if (idempotencyKey === null) return null;
  const booking = await manager.findOneBy(Booking, { accountId, idempotencyKey });
  if (booking && booking.requestDigest !== requestDigest) throw keyReused();
  return booking;
}
