import { MAX_NOTES_PER_CLIENT, type AcceptedRow } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { insertRows } from '../../bulk-writes';
import { Note, type Client } from '../../clients/client.entities';
import { digestOf } from '../digests';
import { personOf, type Person } from './candidates';
import { FILE_FULL, Records } from './records';
import type { Outcome, Storer, Storing } from './storer';

type Row = AcceptedRow<'clients'>;

/** Of all that a row says: once stored, it never brings back what the salon has removed since. */
function keyOf({ journal }: Storing, row: Row, person: Person): string {
  const { nameKey, phone, email, birthday, reference } = person;
  const { address, blocked, marketingConsent, notes } = row;
  const rest = [address, blocked, marketingConsent?.given, notes.map(({ text }) => text)];
  return journal.keyOf('client', reference, nameKey, phone, email, birthday, rest);
}

function extrasOf(row: Row, now: Date): Pick<Client, 'address' | 'blocked' | 'marketingConsent'> {
  const { address, blocked, marketingConsent: choice } = row;
  const marketingConsent = choice && { ...choice, at: choice.at ?? now.toISOString() };
  return { address, blocked, marketingConsent };
}

function notesOf({ agenda, staffIdOf }: Storing, notes: Row['notes'], clientId: string): Note[] {
  return notes.map(({ text, author, createdAt }) => ({
    id: randomUUID(),
    clientId,
    text,
    staffId: staffIdOf(author) ?? null,
    createdAt: new Date(createdAt ?? agenda.now),
  }));
}

export const storeClients: Storer<'clients'> = async (storing, all) => {
  const { agenda, journal } = storing;
  const { manager, now } = agenda;
  const rows = all.map((row) => {
    const person = personOf(row, row.reference);
    return { row, person, key: keyOf(storing, row, person) };
  });
  await journal.load(rows.map(({ key }) => key));
  const people = rows.filter(({ key }) => !journal.find(key)).map(({ person }) => person);
  const records = await Records.load(storing, people);
  const notes = await manager.findBy(Note, { clientId: Any(records.ids) });
  const earlierNotes = notes.length;

  const outcomes = rows.map(({ row, key, person }): Outcome => {
    if (journal.find(key)) return 'unchanged';
    const extras = extrasOf(row, now);
    const found = records.find(person);
    const had = notes.filter(({ clientId }) => clientId === found?.client.id);
    const wanted = row.notes
      .filter(({ text }) => !had.some((note) => note.text === text))
      .slice(0, Math.max(0, MAX_NOTES_PER_CLIENT - had.length));
    const createdAt = new Date(row.createdAt ?? now);
    const texts = wanted.map(({ text }) => text);
    const record = found ?? records.open(person, { ...extras, createdAt }, texts);
    if (!record) return FILE_FULL;

    const { id: clientId } = record.client;
    journal.add({ key, thing: 'link', targetId: clientId, clientId });
    const added = notesOf(storing, wanted, clientId);
    notes.push(...added);
    // A new record and its notes are undone as one.
    if (!found) return 'added';
    for (const { id, text } of added) {
      journal.add({ thing: 'note', targetId: id, clientId, facts: { digest: digestOf(text) } });
    }
    const filled = records.complete(found.client, { ...person, ...extras });
    return filled || added.length > 0 ? 'completed' : 'unchanged';
  });
  await records.save();
  await insertRows(manager, Note, notes.slice(earlierNotes));
  return outcomes;
};
