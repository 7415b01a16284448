import type { NewClient } from '@belle-heure/contracts';
import { findReplica } from '@belle-heure/service-kit';
import { AccountReplica } from '../replicas/replica.entities';
import { findUntiedRecord, ownAccountOf, tie, tieToVerifiedAccount } from './account-ties';
import {
  changeRecord,
  findClient,
  findSamePerson,
  openRecord,
  requireRoomInFile,
  type LockedFile,
} from './client-file';
import { onlineBookingUnavailable } from './client-refusals';
import { Client, ClientTie, HOLDER } from './client.entities';
import { firstNameKeyOf, nameKeyOf, type PersonName } from './matching-keys';

export interface OnlineBooker {
  accountId: string;
  contact: PersonName & { phone: string | null };
  /** Who the visit is for, when not the account's holder. */
  relative?: PersonName | null;
}

/** A new account does not lift a block: the same first name on the same phone is refused too. */
export async function isBlocked(
  { manager, salon }: LockedFile,
  { accountId, contact }: OnlineBooker,
  email: string | null,
): Promise<boolean> {
  const blocked = await manager.query<unknown[]>(
    `SELECT FROM booking.client_tie t JOIN booking.client c ON c.id = t.client_id
     WHERE t.provider_id = $1 AND t.account_id = $2 AND t.relative_key = $3 AND c.blocked
     UNION ALL
     SELECT FROM booking.client
     WHERE provider_id = $1 AND blocked AND first_name_key = $4 AND (phone = $5 OR email = $6)`,
    [salon.id, accountId, HOLDER, firstNameKeyOf(contact.firstName), contact.phone, email],
  );
  return blocked.length > 0;
}

/** Finds or opens the record of an online booking, and refuses someone who is blocked. */
export async function recordForOnlineBooking(
  file: LockedFile,
  booker: OnlineBooker,
): Promise<Client> {
  const { manager, salon } = file;
  const { accountId, contact, relative } = booker;
  const { firstName, lastName = null } = relative ?? contact;
  const key = {
    accountId,
    providerId: salon.id,
    relativeKey: relative ? nameKeyOf(relative) : HOLDER,
  };
  const [account, known] = await Promise.all([
    findReplica(manager, AccountReplica, accountId),
    manager.findOneBy(ClientTie, key),
  ]);
  const email = account?.state?.verifiedEmail ?? null;
  if (await isBlocked(file, booker, email)) throw onlineBookingUnavailable();

  const existing = known
    ? await findClient(manager, salon.id, known.clientId)
    : email && (await findUntiedRecord(file, email, firstName));
  const details = { lastName, phone: contact.phone, email };
  const client = existing || (await openRecord(file, { firstName, ...details }));
  if (client.blocked) throw onlineBookingUnavailable();

  const relativeName = relative ? `${firstName} ${lastName ?? ''}`.trim() : undefined;
  if (!known) await tie(file, { ...key, relativeName, clientId: client.id, madeBy: 'booking' });
  else if (known.madeBy === 'email') await manager.update(ClientTie, key, { madeBy: 'booking' });

  // What the establishment wrote stays: only its blanks are filled.
  const blanks = (['lastName', 'phone', 'email'] as const)
    .filter((field) => client[field] === null && details[field] !== null)
    .map((field) => [field, details[field]] as const);
  if (blanks.length > 0) await changeRecord(manager, client, Object.fromEntries(blanks));
  return client;
}

export type DeskClient = Client & { accountId: string | null };

/**
 * The record that a professional picked, or one for the person that they typed. A name and phone
 * that are already on file are that record, unless an account holds it: only a choice leads there.
 */
export async function recordForDeskBooking(
  file: LockedFile,
  who: { id: string } | NewClient,
): Promise<DeskClient> {
  const { manager, salon } = file;
  const client = 'id' in who ? await findClient(manager, salon.id, who.id) : await typed(file, who);
  return { ...client, accountId: await ownAccountOf(manager, client.id) };
}

async function typed(file: LockedFile, person: NewClient): Promise<Client> {
  for (const client of await findSamePerson(file, person)) {
    const sameEmail = !person.email || person.email === client.email;
    if (sameEmail && !(await file.manager.existsBy(ClientTie, { clientId: client.id }))) {
      return client;
    }
  }
  await requireRoomInFile(file);
  const client = await openRecord(file, person);
  await tieToVerifiedAccount(file, client);
  return client;
}
