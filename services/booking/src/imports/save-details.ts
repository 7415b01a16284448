import type { EntityManager } from 'typeorm';
import { updateRows } from '../bulk-writes';
import { Client } from '../clients/client.entities';
import { copyContactToBookings } from '../clients/copy-contact';
import { matchingKeys } from '../clients/matching-keys';
import { DETAILS } from './digests';

/** Writes records whose details were changed in memory. */
export async function saveDetails(manager: EntityManager, clients: Client[]): Promise<void> {
  if (clients.length === 0) return;
  const changed = clients.map((client) => ({
    ...client,
    ...matchingKeys(client),
    version: client.version + 1,
  }));
  const derived = ['nameKey', 'nameText', 'phoneDigits', 'version'] as const;
  await updateRows(manager, Client, changed, [...DETAILS, ...derived]);
  await copyContactToBookings(manager, ...changed);
}
