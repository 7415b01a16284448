import type { AcceptedRow } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { insertRows } from '../../bulk-writes';
import { LedgerEntry } from '../../loyalty/loyalty.entities';
import { digestOf } from '../digests';
import { personOf } from './candidates';
import { FILE_FULL, Records } from './records';
import type { Outcome, Storer, Storing } from './storer';

type Row = AcceptedRow<'loyalty'>;
type Entry = Omit<
  LedgerEntry,
  'cardVersion' | 'bookingId' | 'terms' | 'staffId' | 'idempotencyKey'
>;

const OTHER_BALANCE = {
  rejection:
    'Un autre solde a déjà été importé pour cette carte : annulez d’abord l’import précédent.',
};

const amountsOf = ({ points, visits, spentCents }: Row): string =>
  digestOf(points, visits, spentCents);

/** A balance is keyed without its amount: a later one must not be added to the first. */
function keyOf({ journal }: Storing, row: Row): string {
  const { reference, clientReference, type, createdAt, description } = row;
  if (reference) return journal.keyOf('entry', reference);
  const { nameKey, phone, email } = personOf(row, null);
  const holder = clientReference ?? [nameKey, phone, email];
  if (isBalance(row)) return journal.keyOf('balance', holder);
  return journal.keyOf('entry', holder, type, createdAt, description, amountsOf(row));
}

function isBalance({ type, createdAt, reference }: Row): boolean {
  return type === 'adjustment' && createdAt === null && reference === null;
}

async function post({ agenda }: Storing, entries: Entry[]): Promise<void> {
  const { manager, now } = agenda;
  const cards = await manager.query<{ id: string; version: number }[]>(
    `INSERT INTO booking.loyalty_card AS card
       (id, points, visits, spent_cents, version, created_at, updated_at)
     SELECT "cardId", sum(points), sum(visits), sum("spentCents"), count(*), min("createdAt"), $2
     FROM jsonb_to_recordset($1)
       AS ("cardId" uuid, points integer, visits integer, "spentCents" integer, "createdAt" timestamptz)
     GROUP BY "cardId"
     ON CONFLICT (id) DO UPDATE SET
       points = card.points + excluded.points,
       visits = card.visits + excluded.visits,
       spent_cents = card.spent_cents + excluded.spent_cents,
       version = card.version + excluded.version,
       updated_at = excluded.updated_at
     RETURNING id, version`,
    [JSON.stringify(entries), now],
  );
  const versions = new Map(cards.map(({ id, version }) => [id, version]));
  const numbered = entries.toReversed().map((entry) => {
    const cardVersion = versions.get(entry.cardId) ?? 1;
    versions.set(entry.cardId, cardVersion - 1);
    return { ...entry, cardVersion };
  });
  await insertRows(manager, LedgerEntry, numbered);
}

export const storeLoyalty: Storer<'loyalty'> = async (storing, all) => {
  const { agenda, journal } = storing;
  const rows = all.map((row) => ({
    row,
    key: keyOf(storing, row),
    person: personOf(row, row.clientReference),
  }));
  await journal.load(rows.map(({ key }) => key));
  const exported = await agenda.manager.query<{ id: string }[]>(
    `SELECT t.id FROM booking.loyalty_transaction t JOIN booking.client c ON c.id = t.card_id
     WHERE t.id = ANY ($1) AND c.provider_id = $2`,
    [all.flatMap(({ reference }) => reference ?? []), agenda.salon.id],
  );
  const own = new Set<string | null>(exported.map(({ id }) => id));
  const people = rows.filter(({ key }) => !journal.find(key)).map(({ person }) => person);
  const records = await Records.load(storing, people);
  // Another file may spell the same person another way.
  const cardKeyOf = (cardId: string): string => journal.keyOf('card', cardId);
  await journal.load(records.ids.map(cardKeyOf));

  const entries: Entry[] = [];
  const outcomes = rows.map(({ row, key, person }): Outcome => {
    const facts = { digest: amountsOf(row) };
    const repeat = (digest?: string): Outcome =>
      isBalance(row) && digest !== facts.digest ? OTHER_BALANCE : 'unchanged';
    const mark = journal.find(key);
    if (mark || own.has(row.reference)) return repeat(mark?.facts.digest);
    const cardId = records.findOrOpen(person)?.client.id;
    if (!cardId) return FILE_FULL;
    const balance = isBalance(row) && journal.find(cardKeyOf(cardId));
    if (balance) return repeat(balance.facts.digest);

    const { type, description, points, visits, spentCents } = row;
    const [id, createdAt] = [randomUUID(), new Date(row.createdAt ?? agenda.now)];
    entries.push({ id, cardId, type, description, points, visits, spentCents, createdAt });
    const target = { targetId: id, clientId: cardId, facts };
    journal.add({ key, thing: 'entry', ...target });
    if (isBalance(row)) journal.add({ key: cardKeyOf(cardId), thing: 'link', ...target });
    return 'added';
  });
  await records.save();
  await post(storing, entries);
  return outcomes;
};
