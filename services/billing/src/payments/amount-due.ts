import { MoreThan, type EntityManager } from 'typeorm';
import type { Subscription } from '../subscriptions/subscription.entity';
import { Payment } from './payment.entity';

/** Stripe does not promise that a first invoice is dated after its period's start. */
const LEEWAY_MS = 3_600_000;

export async function amountDue(
  manager: EntityManager,
  { id, providerId }: { id: string; providerId: string },
): Promise<number> {
  return (await manager.sum(Payment, 'dueCents', { providerId, subscriptionId: id })) ?? 0;
}

/** `active` does not say so: a renewal's invoice stays a draft, uncharged, for an hour or more. */
export async function isPaidUp(
  manager: EntityManager,
  subscription: Subscription,
): Promise<boolean> {
  const { id: subscriptionId, providerId, status, periodStart } = subscription;
  const issuedAt = MoreThan(new Date(periodStart.getTime() - LEEWAY_MS));
  const isBilled =
    status === 'trialing' ||
    (await manager.existsBy(Payment, { providerId, subscriptionId, issuedAt }));
  return isBilled && (await amountDue(manager, subscription)) === 0;
}
