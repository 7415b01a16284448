import { MAX_CLIENTS_PER_ESTABLISHMENT } from '@belle-heure/contracts';
import { formatNumber } from '@belle-heure/locale';
import { randomUUID } from 'node:crypto';
import { insertRows } from '../../bulk-writes';
import { tieToVerifiedAccount } from '../../clients/account-ties';
import { Client } from '../../clients/client.entities';
import { matchingKeys } from '../../clients/matching-keys';
import { detailDigest, DETAILS, recordDigest } from '../digests';
import { saveDetails } from '../save-details';
import { findCandidates, matchPerson, type Candidate, type Person } from './candidates';
import type { Storing } from './storer';

export const FILE_FULL = {
  rejection: `Le fichier clients est limité à ${formatNumber(MAX_CLIENTS_PER_ESTABLISHMENT)} fiches.`,
};

type Extras = Partial<Pick<Client, 'address' | 'blocked' | 'marketingConsent' | 'createdAt'>>;

const keys = new WeakMap<Person, string>();

function keyOf({ journal }: Storing, person: Person): string {
  const { reference, nameKey, phone, email, birthday } = person;
  const key =
    keys.get(person) ?? journal.keyOf('person', reference ?? [nameKey, phone, email, birthday]);
  keys.set(person, key);
  return key;
}

/** The part of the client file that a batch is about, changed in memory and saved at once. */
export class Records {
  private readonly opened = new Set<Client>();
  private readonly completed = new Set<Client>();

  private constructor(
    private readonly storing: Storing,
    private readonly candidates: Candidate[],
    private readonly room: number,
  ) {}

  static async load(storing: Storing, people: Person[]): Promise<Records> {
    const { agenda, journal } = storing;
    if (people.length === 0) return new Records(storing, [], 0);
    const marks = await journal.load(people.map((person) => keyOf(storing, person)));
    const ids = [
      ...marks.map((mark) => mark.targetId),
      ...people.flatMap((p) => p.reference ?? []),
    ];
    const unknown = people.filter((person) => !journal.find(keyOf(storing, person)));
    const candidates = await findCandidates(agenda, unknown, ids);
    // Counting reads the whole file, and is of no use when nobody is new.
    const found = new Set(candidates.map(({ client }) => client.id));
    if (unknown.length === 0 && marks.every(({ targetId }) => found.has(targetId))) {
      return new Records(storing, candidates, 0);
    }
    const count = await agenda.manager.countBy(Client, { providerId: agenda.salon.id });
    return new Records(storing, candidates, MAX_CLIENTS_PER_ESTABLISHMENT - count);
  }

  get ids(): string[] {
    return this.candidates.map(({ client }) => client.id);
  }

  /** Remembers the match, which then outlasts an edit or a merge of the record. */
  find(person: Person): Candidate | undefined {
    const { journal } = this.storing;
    const key = keyOf(this.storing, person);
    const mark = journal.find(key);
    const id = mark?.targetId ?? person.reference;
    const found =
      (id ? this.candidates.find(({ client }) => client.id === id) : undefined) ??
      matchPerson(person, this.candidates);
    if (found && !mark) {
      const { id: targetId } = found.client;
      const facts = person.reference ? { referenced: true as const } : {};
      journal.add({ key, thing: 'link', targetId, clientId: targetId, facts });
      found.referenced ||= person.reference !== null;
    }
    return found;
  }

  /** Undefined when the file is full. The caller stores the notes. */
  open(person: Person, extras: Extras = {}, notes: string[] = []): Candidate | undefined {
    if (this.opened.size >= this.room) return undefined;
    const { agenda, journal, run } = this.storing;
    const { reference, ...details } = person;
    const id = randomUUID();
    const client: Client = {
      id,
      providerId: agenda.salon.id,
      ...details,
      ...matchingKeys(person),
      address: null,
      blocked: false,
      marketingConsent: null,
      version: 1,
      createdAt: agenda.now,
      ...extras,
    };
    const candidate = { client, accountId: null, held: false, referenced: reference !== null };
    this.candidates.push(candidate);
    this.opened.add(client);
    const digest = recordDigest(client, notes);
    const facts = reference ? { digest, referenced: true as const } : { digest };
    journal.add({
      key: keyOf(this.storing, person),
      thing: 'client',
      targetId: id,
      clientId: id,
      facts,
    });
    run.counts.newClients++;
    return candidate;
  }

  /** Fills a record's blanks, and says whether it had any. */
  complete(client: Client, details: Partial<Client>): boolean {
    // A record's only name may be a whole one already.
    const hasLastName = client.firstNameKey !== details.firstNameKey;
    const blanks = DETAILS.filter(
      (field) => !client[field] && details[field] && !(field === 'lastName' && hasLastName),
    );
    if (blanks.length === 0) return false;
    const filled: Record<string, string> = {};
    for (const field of blanks) {
      Object.assign(client, { [field]: details[field] });
      filled[field] = detailDigest(client[field]);
    }
    Object.assign(client, matchingKeys(client));
    if (!this.opened.has(client)) this.completed.add(client);
    const { id } = client;
    this.storing.journal.add({ thing: 'detail', targetId: id, clientId: id, facts: { filled } });
    return true;
  }

  /** For a row that is about something else than the record. */
  findOrOpen(person: Person): Candidate | undefined {
    const isNews = !this.storing.journal.find(keyOf(this.storing, person));
    const found = this.find(person);
    if (found && isNews) this.complete(found.client, person);
    return found ?? this.open(person);
  }

  async save(): Promise<void> {
    const { agenda } = this.storing;
    await insertRows(agenda.manager, Client, [...this.opened]);
    await saveDetails(agenda.manager, [...this.completed]);
    await tieToVerifiedAccount(agenda, ...this.opened, ...this.completed);
  }
}
