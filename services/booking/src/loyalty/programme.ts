import type { LoyaltyProgramme } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { Programme } from './loyalty.entities';

export const DEFAULT_PROGRAMME: LoyaltyProgramme = {
  enabled: false,
  type: 'points',
  pointsPerAmount: 1,
  pointsPerVisit: 10,
  threshold: 100,
  reward: { type: 'discount', value: 10 },
  perks: [],
};

export async function loadProgramme(
  manager: EntityManager,
  providerId: string,
): Promise<LoyaltyProgramme> {
  const saved = await manager.findOneBy(Programme, { id: providerId });
  return { ...DEFAULT_PROGRAMME, ...saved?.rules };
}
