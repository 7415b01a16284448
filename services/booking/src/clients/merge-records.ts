import { formatDay, formatPhone } from '@belle-heure/locale';
import { randomUUID } from 'node:crypto';
import { Booking } from '../bookings/booking.entity';
import { mergeImportMarks } from '../imports/retention';
import { mergeCards } from '../loyalty/ledger';
import { tieToVerifiedAccount } from './account-ties';
import { changeRecord, type LockedFile } from './client-file';
import { Client, ClientTie, Note } from './client.entities';
import { copyContactToBookings } from './copy-contact';

/** The kept record's details win, and the other's fill its blanks. */
function mergedFields(kept: Client, other: Client): Partial<Client> {
  const [latestChoice = null] = [kept.marketingConsent, other.marketingConsent]
    .filter((choice) => choice !== null)
    .sort((a, b) => b.at.localeCompare(a.at));
  const takesName = kept.lastName === null && other.lastName !== null;
  return {
    ...(takesName && { firstName: other.firstName, lastName: other.lastName }),
    phone: kept.phone ?? other.phone,
    email: kept.email ?? other.email,
    birthday: kept.birthday ?? other.birthday,
    address: kept.address ?? other.address,
    blocked: kept.blocked || other.blocked,
    marketingConsent: latestChoice,
    createdAt: kept.createdAt < other.createdAt ? kept.createdAt : other.createdAt,
  };
}

/** What a record said that the merged one does not. */
function detailsLeftOut(record: Client, merged: Client): string[] {
  const { firstName, lastName, phone, email, birthday, address } = record;
  const words = new Set(merged.nameKey.split(' '));
  const nameKept = record.nameKey.split(' ').every((word) => words.has(word));
  return [
    !nameKept && [firstName, lastName].filter(Boolean).join(' '),
    phone && phone !== merged.phone && formatPhone(phone),
    email !== merged.email && email,
    birthday && birthday !== merged.birthday && `naissance le ${formatDay(birthday, 'dated')}`,
    address !== merged.address && address,
  ].filter((detail): detail is string => Boolean(detail));
}

export async function mergeRecords(file: LockedFile, kept: Client, other: Client): Promise<void> {
  const { manager, now } = file;
  const [from, to] = [{ clientId: other.id }, { clientId: kept.id }];
  await manager.update(Booking, from, to);
  await manager.update(Note, from, to);
  await manager.update(ClientTie, from, to);
  await mergeImportMarks(manager, kept.id, other.id);
  await mergeCards(file, kept.id, other.id);
  await manager.query(
    `INSERT INTO booking.distinct_pair (client_id, other_id)
     SELECT pair.* FROM booking.distinct_pair d,
       LATERAL (VALUES ($1::uuid, d.other_id), (d.other_id, $1::uuid)) pair
     WHERE d.client_id = $2 AND d.other_id <> $1 ON CONFLICT DO NOTHING`,
    [kept.id, other.id],
  );
  await manager.delete(Client, { id: other.id });

  const before = { ...kept };
  await changeRecord(manager, kept, mergedFields(kept, other));
  await tieToVerifiedAccount(file, kept);
  await copyContactToBookings(manager, kept);
  const leftOut = [before, other].flatMap((record) => detailsLeftOut(record, kept));
  if (leftOut.length === 0) return;
  const text = ['Autres coordonnées, gardées lors d’une fusion\u00a0:', ...leftOut].join('\n');
  await manager.insert(Note, { id: randomUUID(), ...to, text, staffId: null, createdAt: now });
}
