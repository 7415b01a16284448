import type { EntityManager } from 'typeorm';
import { Provider } from '../providers/provider.entity';
import { EstablishmentReplica } from './staff.entities';

/** Takes turns over who belongs to a team. It comes before any lock on an address. */
export async function lockTeam(manager: EntityManager, providerId: string): Promise<void> {
  await manager.query('SELECT FROM identity.provider WHERE id = $1 FOR NO KEY UPDATE', [
    providerId,
  ]);
}

export async function establishmentNameOf(manager: EntityManager, id: string): Promise<string> {
  const replica = await manager.findOneBy(EstablishmentReplica, { id });
  return (
    replica?.state?.name ?? (await manager.findOneByOrFail(Provider, { id })).registration.name
  );
}
