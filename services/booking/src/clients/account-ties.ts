import type { EntityManager } from 'typeorm';
import { AccountReplica } from '../replicas/replica.entities';
import type { LockedFile } from './client-file';
import { Client, ClientTie, HOLDER } from './client.entities';
import { firstNameKeyOf } from './matching-keys';

export interface VerifiedAccount {
  id: string;
  verifiedEmail: string;
  firstName: string;
}

export async function tie(
  { manager, salon, now }: LockedFile,
  fields: Pick<ClientTie, 'accountId' | 'relativeKey' | 'clientId' | 'madeBy'> & {
    relativeName?: string;
  },
): Promise<void> {
  await manager.insert(ClientTie, { ...fields, providerId: salon.id, createdAt: now });
}

/** The account of the person themself, the earliest if a merge left several. */
export async function ownAccountOf(
  manager: EntityManager,
  clientId: string,
): Promise<string | null> {
  const found = await manager.findOne(ClientTie, {
    where: { clientId, relativeKey: HOLDER },
    order: { createdAt: 'ASC' },
  });
  return found?.accountId ?? null;
}

/** A family shares an address, so the first name must agree too. */
export function findUntiedRecord(
  { manager, salon }: LockedFile,
  email: string,
  firstName: string,
): Promise<Client | null> {
  return manager
    .createQueryBuilder(Client, 'c')
    .where({ providerId: salon.id, email, firstNameKey: firstNameKeyOf(firstName) })
    .andWhere('NOT EXISTS (SELECT FROM booking.client_tie t WHERE t.client_id = c.id)')
    .orderBy('c.created_at')
    .getOne();
}

/** Gives an account that has no record here the one that bears its verified address, if any. */
export async function tieByEmail(file: LockedFile, account: VerifiedAccount): Promise<void> {
  const own = { accountId: account.id, relativeKey: HOLDER };
  if (await file.manager.existsBy(ClientTie, { ...own, providerId: file.salon.id })) return;
  const client = await findUntiedRecord(file, account.verifiedEmail, account.firstName);
  if (client) await tie(file, { ...own, clientId: client.id, madeBy: 'email' });
}

/** For records whose addresses have just been written. */
export async function tieToVerifiedAccount(file: LockedFile, ...clients: Client[]): Promise<void> {
  const emails = clients.flatMap(({ email }) => email ?? []);
  if (emails.length === 0) return;
  const accounts = await file.manager.query<VerifiedAccount[]>(
    `SELECT id, state ->> 'verifiedEmail' AS "verifiedEmail", state ->> 'firstName' AS "firstName"
     FROM booking.account_replica
     WHERE state ->> 'verifiedEmail' = ANY ($1) AND state ->> 'firstName' IS NOT NULL`,
    [emails],
  );
  for (const account of accounts) await tieByEmail(file, account);
}

/** For an account that has just changed: any establishment may have its address on file. */
export async function tieEverywhere(manager: EntityManager, id: string, now: Date): Promise<void> {
  const { verifiedEmail, firstName } =
    (await manager.findOneBy(AccountReplica, { id }))?.state ?? {};
  if (!verifiedEmail || !firstName) return;
  // Locked in one order, so that two such events cannot wait for each other.
  const salons = await manager.query<{ id: string }[]>(
    `SELECT id FROM booking.agenda
     WHERE id IN (SELECT provider_id FROM booking.client WHERE email = $1)
     ORDER BY id FOR NO KEY UPDATE`,
    [verifiedEmail],
  );
  for (const salon of salons) {
    await tieByEmail({ manager, salon, now }, { id, verifiedEmail, firstName });
  }
}
