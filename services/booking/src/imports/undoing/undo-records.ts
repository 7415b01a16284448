import { Any } from 'typeorm';
import { Client, ClientTie, Note } from '../../clients/client.entities';
import { Card } from '../../loyalty/loyalty.entities';
import { detailDigest, DETAILS, digestOf, recordDigest } from '../digests';
import { Mark } from '../import.entities';
import { saveDetails } from '../save-details';
import { findReferenced, targetsOf, type Undoer } from './undoer';

/** A card that has given a reward since keeps its entries: it may have been paid with them. */
export const undoEntries: Undoer = async ({ agenda, run }, marks) => {
  const { manager, now } = agenda;
  const cardIds = marks.flatMap(({ clientId }) => clientId ?? []);
  const spent = await manager.query<{ id: string }[]>(
    `SELECT DISTINCT card_id AS id FROM booking.loyalty_transaction
     WHERE card_id = ANY ($1) AND type = 'redeem' AND staff_id IS NOT NULL AND created_at >= $2`,
    [cardIds, run.startedAt],
  );
  const kept = marks.filter(({ clientId }) => spent.some(({ id }) => id === clientId));
  await manager.query(
    `WITH gone AS (DELETE FROM booking.loyalty_transaction WHERE id = ANY ($1) RETURNING *)
     UPDATE booking.loyalty_card card SET points = card.points - less.points,
       visits = card.visits - less.visits, spent_cents = card.spent_cents - less.cents,
       version = card.version - less.entries, updated_at = $2
     FROM (
       SELECT card_id, sum(points) AS points, sum(visits) AS visits, sum(spent_cents) AS cents,
         count(*) AS entries
       FROM gone GROUP BY card_id
     ) less WHERE card.id = less.card_id`,
    [targetsOf(marks.filter((mark) => !kept.includes(mark))), now],
  );
  await manager.delete(Card, { id: Any(cardIds), version: 0 });
  return kept;
};

export const undoNotes: Undoer = async ({ agenda: { manager } }, marks) => {
  const notes = await manager.findBy(Note, { id: Any(targetsOf(marks)) });
  const kept = marks.filter(({ targetId, facts }) =>
    notes.some(({ id, text }) => id === targetId && digestOf(text) !== facts.digest),
  );
  await manager.delete(Note, { id: Any(targetsOf(marks.filter((mark) => !kept.includes(mark)))) });
  return kept;
};

/** Each field is emptied by itself, if it still holds what was filled in. */
export const undoDetails: Undoer = async ({ agenda: { manager } }, marks) => {
  const clients = await manager.findBy(Client, { id: Any(targetsOf(marks)) });
  const emptied = new Set<Client>();
  const kept = marks.filter(({ targetId, facts: { filled } }) => {
    const client = clients.find(({ id }) => id === targetId);
    if (!client || !filled) return client !== undefined;
    const fields = DETAILS.filter((field) => filled[field] && client[field]);
    const same = fields.filter((field) => filled[field] === detailDigest(client[field]));
    for (const field of same)
      Object.assign(client, { [field]: field === 'blocked' ? false : null });
    if (same.length > 0) emptied.add(client);
    return same.length < fields.length;
  });
  await saveDetails(manager, [...emptied]);
  const withoutEmail = [...emptied].filter(({ email }) => email === null).map(({ id }) => id);
  await manager.delete(ClientTie, { clientId: Any(withoutEmail), madeBy: 'email' });
  return kept;
};

export const undoClients: Undoer = async ({ agenda: { manager }, run }, marks) => {
  const ids = targetsOf(marks);
  const used = await findReferenced(manager, Client, ids, [Mark, Note, ClientTie]);
  const ties = await manager.findBy(ClientTie, { clientId: Any(ids), madeBy: 'booking' });
  for (const { clientId } of ties) used.add(clientId);
  const listedElsewhere = await manager.query<{ id: string }[]>(
    `SELECT m.client_id AS id FROM booking.import_mark m JOIN booking.import_run r ON r.id = m.import_id
     WHERE m.client_id = ANY ($1) AND r.kind = 'clients' AND r.id <> $2`,
    [ids, run.id],
  );
  for (const { id } of listedElsewhere) used.add(id);
  const notes = await manager.findBy(Note, { clientId: Any(ids) });
  const digests = new Map(
    (await manager.findBy(Client, { id: Any(ids) })).map((client) => {
      const texts = notes.filter(({ clientId }) => clientId === client.id).map(({ text }) => text);
      return [client.id, recordDigest(client, texts)];
    }),
  );
  const kept = marks.filter(
    ({ targetId, facts }) => used.has(targetId) || digests.get(targetId) !== facts.digest,
  );
  await manager.delete(Client, {
    id: Any(targetsOf(marks.filter((mark) => !kept.includes(mark)))),
  });
  return kept;
};
