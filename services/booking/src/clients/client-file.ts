import { MAX_CLIENTS_PER_ESTABLISHMENT, type NewClient } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { clientNotFound } from './client-refusals';
import { Client } from './client.entities';
import { matchingKeys, nameKeyOf } from './matching-keys';

/** One establishment's file, under its agenda's lock. A `LockedAgenda` is one. */
export interface LockedFile {
  manager: EntityManager;
  salon: { id: string };
  now: Date;
}

/** Another establishment's record is as absent as one that doesn't exist. */
export async function findClient(
  manager: EntityManager,
  providerId: string,
  id: string,
): Promise<Client> {
  const client = await manager.findOneBy(Client, { id, providerId });
  if (!client) throw clientNotFound();
  return client;
}

/** The records with that very name and phone, oldest first. Nobody matches on a name alone. */
export async function findSamePerson(
  { manager, salon }: LockedFile,
  person: NewClient,
): Promise<Client[]> {
  if (!person.phone) return [];
  return manager.find(Client, {
    where: { providerId: salon.id, phone: person.phone, nameKey: nameKeyOf(person) },
    order: { createdAt: 'ASC' },
  });
}

export function requirePastBirthday(birthday: string | null | undefined, now: Date): void {
  if (!birthday || Date.parse(birthday) <= now.getTime()) return;
  const message = 'La date de naissance ne peut pas être dans le futur.';
  throw new ApiError(422, 'birthday_in_future', message, { errors: { birthday: [message] } });
}

export async function requireRoomInFile({ manager, salon }: LockedFile): Promise<void> {
  const count = await manager.countBy(Client, { providerId: salon.id });
  if (count < MAX_CLIENTS_PER_ESTABLISHMENT) return;
  const most = MAX_CLIENTS_PER_ESTABLISHMENT.toLocaleString('fr-FR');
  throw new ApiError(422, 'too_many_clients', `Le fichier est limité à ${most} clients.`);
}

export async function openRecord(
  { manager, salon, now }: LockedFile,
  person: NewClient,
): Promise<Client> {
  requirePastBirthday(person.birthday, now);
  const { firstName, lastName = null, phone = null, email = null } = person;
  const client: Client = {
    id: randomUUID(),
    providerId: salon.id,
    firstName,
    lastName,
    phone,
    email,
    birthday: person.birthday ?? null,
    address: person.address ?? null,
    blocked: false,
    marketingConsent: null,
    ...matchingKeys({ firstName, lastName, phone }),
    version: 1,
    createdAt: now,
  };
  await manager.insert(Client, client);
  return client;
}

export async function changeRecord(
  manager: EntityManager,
  client: Client,
  changes: Partial<Client>,
): Promise<void> {
  const keys = matchingKeys({ ...client, ...changes });
  const columns = { ...changes, ...keys, version: client.version + 1 };
  await manager.update(Client, { id: client.id }, columns);
  Object.assign(client, columns);
}
