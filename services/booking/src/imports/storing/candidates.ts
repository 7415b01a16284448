import type { ImportedClient } from '@belle-heure/contracts';
import { Any } from 'typeorm';
import type { LockedFile } from '../../clients/client-file';
import { Client } from '../../clients/client.entities';
import { firstNameKeyOf, nameKeyOf } from '../../clients/matching-keys';

type Contact = Pick<ImportedClient, 'firstName' | 'lastName' | 'phone' | 'email'>;

/** Whom a row is about. `reference` is the id of their record in an export. */
export interface Person extends Contact, Pick<Client, 'firstNameKey' | 'nameKey' | 'birthday'> {
  reference: string | null;
}

export interface Candidate {
  client: Client;
  /** The account of the person themself. */
  accountId: string | null;
  /** An account opened or took it by booking online, before any import led to it. */
  held: boolean;
  /** It stands for a record of an export. */
  referenced: boolean;
}

export function personOf(
  { firstName, lastName, phone, email, birthday = null }: Contact & { birthday?: string | null },
  reference: string | null,
): Person {
  const keys = {
    firstNameKey: firstNameKeyOf(firstName),
    nameKey: nameKeyOf({ firstName, lastName }),
  };
  return { firstName, lastName, phone, email, birthday, reference, ...keys };
}

const isFullName = ({ nameKey }: Person): boolean => nameKey.includes(' ');
const hasContact = ({ phone, email }: Person | Client): boolean => Boolean(phone ?? email);

/**
 * The client file's rules: an address and a first name, or a phone and a name. Files often have
 * one side with no contact at all, so a full name that only one record bears is then enough.
 */
export function matchPerson(person: Person, candidates: Candidate[]): Candidate | undefined {
  const { email, phone, birthday, reference } = person;
  const possible = ({ client, referenced }: Candidate): boolean =>
    !(reference && referenced) && !(birthday && client.birthday && birthday !== client.birthday);
  const sameFirstName = (client: Client): boolean => client.firstNameKey === person.firstNameKey;
  const sameName = (client: Client): boolean =>
    client.nameKey === person.nameKey ||
    (sameFirstName(client) && !(client.lastName && person.lastName));
  // A salon may give one filler address to all who have none.
  const isOtherPerson = (client: Client): boolean =>
    !sameName(client) && Boolean(phone && client.phone) && client.phone !== phone;
  const sameEmail = (client: Client): boolean =>
    !!email && client.email === email && sameFirstName(client) && !isOtherPerson(client);
  const first = (test: (one: Candidate) => boolean): Candidate | undefined =>
    candidates.find((one) => test(one) && possible(one));

  const namesakes = candidates.filter(({ client }) => client.nameKey === person.nameKey);
  const only = isFullName(person) && namesakes.length === 1 ? namesakes[0] : undefined;
  return (
    first(({ client }) => sameEmail(client)) ??
    first(({ client, held }) => !!phone && client.phone === phone && sameName(client) && !held) ??
    first((one) => one === only && !one.held && !(hasContact(person) && hasContact(one.client)))
  );
}

// A file that is being filled has no statistics, so a join could read all of it for each person.
// This reads it once at worst. Two namesakes are enough to know that a name is shared.
const STANDINGS = `
  WITH near AS (
    SELECT id, row_number() OVER (PARTITION BY name_key) AS rank, name_key = ANY ($5) AS namesake,
      (phone = ANY ($3) OR email = ANY ($4)) AND (name_key = ANY ($5) OR first_name_key = ANY ($6))
        AS reached
    FROM booking.client
    WHERE provider_id = $1 AND (phone = ANY ($3) OR email = ANY ($4) OR name_key = ANY ($5))
  ), found AS (
    SELECT unnest($2::uuid[]) AS id UNION SELECT id FROM near WHERE reached OR (namesake AND rank <= 2)
  )
  SELECT id, t.account AS "accountId", t.booked AND m.count = 0 AS held, m.referenced FROM found,
    LATERAL (
      SELECT (array_agg(account_id ORDER BY created_at) FILTER (WHERE relative_key = ''))[1] AS account,
        coalesce(bool_or(made_by = 'booking'), false) AS booked
      FROM booking.client_tie WHERE client_id = found.id) t,
    LATERAL (
      SELECT count(*), coalesce(bool_or(facts ? 'referenced'), false) AS referenced
      FROM booking.import_mark WHERE target_id = found.id) m`;

/** The records that have these ids, or that these people might match, oldest first. */
export async function findCandidates(
  { manager, salon }: LockedFile,
  people: Person[],
  ids: string[],
): Promise<Candidate[]> {
  const sought = (['phone', 'email', 'nameKey', 'firstNameKey'] as const).map((field) =>
    people.flatMap((person) => person[field] ?? []),
  );
  const rows = await manager.query<(Omit<Candidate, 'client'> & { id: string })[]>(STANDINGS, [
    salon.id,
    ids,
    ...sought,
  ]);
  if (rows.length === 0) return [];
  const standings = new Map(rows.map(({ id, ...standing }) => [id, standing]));
  const clients = await manager.find(Client, {
    where: { id: Any([...standings.keys()]) },
    order: { createdAt: 'ASC', id: 'ASC' },
  });
  return clients.flatMap((client) => {
    const standing = standings.get(client.id);
    return standing && client.providerId === salon.id ? [{ client, ...standing }] : [];
  });
}
