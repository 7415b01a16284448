import { randomUUID } from 'node:crypto';
import type { LockedFile } from '../clients/client-file';
import { Card, LedgerEntry } from './loyalty.entities';

type Totals = Pick<Card, 'points' | 'visits' | 'spentCents' | 'version'>;

export type NewEntry = Pick<LedgerEntry, 'cardId' | 'type' | 'description' | 'points'> &
  Partial<Omit<LedgerEntry, 'id' | 'cardVersion' | 'createdAt'>>;

/** Opens the card if need be, and gives its new version. */
async function addToCard({ manager, now }: LockedFile, id: string, more: Totals): Promise<number> {
  const [{ version }] = await manager.query<[{ version: number }]>(
    `INSERT INTO booking.loyalty_card AS card
       (id, points, visits, spent_cents, version, created_at, updated_at)
     VALUES ($1, $2, $3, $4, $5, $6, $6)
     ON CONFLICT (id) DO UPDATE SET
       points = card.points + excluded.points,
       visits = card.visits + excluded.visits,
       spent_cents = card.spent_cents + excluded.spent_cents,
       version = card.version + excluded.version,
       updated_at = excluded.updated_at
     RETURNING version`,
    [id, more.points, more.visits, more.spentCents, more.version, now],
  );
  return version;
}

/** The one way to change a card, so that it always equals its ledger. */
export async function post(file: LockedFile, fields: NewEntry): Promise<void> {
  const entry = { visits: 0, spentCents: 0, ...fields, id: randomUUID(), createdAt: file.now };
  const cardVersion = await addToCard(file, entry.cardId, { ...entry, version: 1 });
  await file.manager.insert(LedgerEntry, { ...entry, cardVersion });
}

export async function mergeCards(file: LockedFile, keptId: string, otherId: string): Promise<void> {
  const { manager } = file;
  const other = await manager.findOneBy(Card, { id: otherId });
  if (!other) return;
  await addToCard(file, keptId, other);
  await manager.update(LedgerEntry, { cardId: otherId }, { cardId: keptId });
  await manager.delete(Card, { id: otherId });
}
