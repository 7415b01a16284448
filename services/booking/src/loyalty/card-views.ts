import {
  TIER_TERMS,
  TRANSACTIONS_SHOWN,
  type LoyaltyCard,
  type LoyaltyProgramme,
  type LoyaltyTransaction,
} from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { tierOf } from './earning';
import { LedgerEntry, type Card } from './loyalty.entities';

/** A record that has no card yet shows a blank one. */
export function toCard(
  id: string,
  card: Card | null,
  programme: LoyaltyProgramme,
): Omit<LoyaltyCard, 'holder'> {
  const { points = 0, visits = 0, spentCents = 0, version = 0, updatedAt } = card ?? {};
  const tier = tierOf(spentCents);
  return {
    id,
    points,
    visits,
    totalSpentCents: spentCents,
    tier,
    perks: TIER_TERMS[tier].perks.filter((perk) => programme.perks.includes(perk)),
    programme,
    updatedAt: updatedAt?.toISOString() ?? null,
    version,
  };
}

export async function findLatestTransactions(
  manager: EntityManager,
  cardId: string,
): Promise<LoyaltyTransaction[]> {
  const entries = await manager.find(LedgerEntry, {
    where: { cardId },
    order: { createdAt: 'DESC', cardVersion: 'DESC' },
    take: TRANSACTIONS_SHOWN,
  });
  return entries.map(({ id, type, points, description, createdAt }) => ({
    id,
    type,
    pointsChange: points,
    description,
    createdAt: createdAt.toISOString(),
  }));
}
