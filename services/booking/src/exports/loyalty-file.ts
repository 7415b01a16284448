import { IMPORT_FIELDS } from '@belle-heure/contracts';
import { csvInstant, csvStream } from '@belle-heure/service-kit';
import type { Readable } from 'node:stream';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import type { LedgerEntry } from '../loyalty/loyalty.entities';
import { inBatches } from './in-batches';
import { PERSON_COLUMNS, PERSON_SELECTION, type PersonRow } from './person-columns';

type EntryRow = PersonRow & LedgerEntry & { balance: number };

const TYPE_LABELS: Record<LedgerEntry['type'], string> = {
  earn: 'Visite',
  bonus: 'Bonus',
  redeem: 'Récompense',
  adjustment: 'Correction',
};

const TABLES = `booking.loyalty_transaction t JOIN booking.loyalty_card card ON card.id = t.card_id
  JOIN booking.client c ON c.id = card.id`;
const ORDER = 'ORDER BY c.name_text, c.created_at, c.id, t.created_at, t.card_version, t.id';
const SELECT = `
  SELECT t.id, ${PERSON_SELECTION}, t.card_id AS "cardId", t.type, t.description, t.points,
    t.visits, t.spent_cents AS "spentCents", t.created_at AS "createdAt", card.points AS balance
  FROM ${TABLES} WHERE t.id = ANY ($1) ${ORDER}`;

/** A card is the sum of its history, so the history is all that an import needs. */
export async function loyaltyFile(
  manager: EntityManager,
  { id, timeZone }: Salon,
  year?: number,
): Promise<Readable> {
  const found = await manager.query<{ id: string }[]>(
    `SELECT t.id FROM ${TABLES} WHERE c.provider_id = $1
       AND ($2::int IS NULL OR extract(year FROM t.created_at AT TIME ZONE $3) = $2) ${ORDER}`,
    [id, year ?? null, timeZone],
  );
  const labels = IMPORT_FIELDS.loyalty;
  return csvStream<EntryRow>(
    {
      ...PERSON_COLUMNS,
      [labels.date]: ({ createdAt }) => csvInstant(createdAt, timeZone),
      [labels.type]: ({ type }) => TYPE_LABELS[type],
      [labels.description]: ({ description }) => description,
      [labels.points]: ({ points }) => points,
      [labels.visits]: ({ visits }) => visits,
      // As a number: a negative amount written as a text would be guarded like a formula.
      [labels.spent]: ({ spentCents }) => spentCents / 100,
      'Solde actuel de la carte': ({ balance }) => balance,
      [labels.clientReference]: ({ cardId }) => cardId,
      [labels.reference]: (entry) => entry.id,
    },
    inBatches(manager, found, SELECT),
  );
}
