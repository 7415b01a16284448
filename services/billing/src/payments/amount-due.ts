import type { EntityManager } from 'typeorm';
import { Payment } from './payment.entity';

export async function amountDue(
  manager: EntityManager,
  { id, providerId }: { id: string; providerId: string },
): Promise<number> {
  return (await manager.sum(Payment, 'dueCents', { providerId, subscriptionId: id })) ?? 0;
}
