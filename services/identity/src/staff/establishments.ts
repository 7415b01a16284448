import type { EntityManager } from 'typeorm';
import { readDetails } from '../providers/provider-details';

/** Takes turns over who belongs to a team. It comes before any lock on an address. */
export async function lockTeam(manager: EntityManager, providerId: string): Promise<void> {
  await manager.query('SELECT FROM identity.provider WHERE id = $1 FOR NO KEY UPDATE', [
    providerId,
  ]);
}

export async function establishmentNameOf(manager: EntityManager, id: string): Promise<string> {
  return (await readDetails(manager, id)).name;
}
