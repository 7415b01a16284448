import { noSuch } from '../api/stripe-error';
import { dueAt } from './due-at';
import { idOf, type Kind, type Records, type Reference, type Stored } from './records';

/** One account's records. */
export class Store {
  private readonly byId = new Map<string, Stored>();
  private readonly byKind = new Map<Kind, Set<Stored>>();
  private readonly agenda = new Map<Stored, number>();

  constructor(private readonly changed: (id: string, record: Stored | null) => void) {}

  any(id: string): Stored | undefined {
    return this.byId.get(id);
  }

  find<K extends Kind>(kind: K, reference?: Reference | null): Records[K] | undefined {
    const record = reference ? this.byId.get(idOf(reference)) : undefined;
    return record?.object === kind ? (record as Records[K]) : undefined;
  }

  /** `param` names the request's parameter that held the id, unless that was its path. */
  get<K extends Kind>(kind: K, reference: Reference | null, param?: string): Records[K] {
    const record = this.find(kind, reference);
    if (!record) throw noSuch(kind, idOf(reference ?? ''), param);
    return record;
  }

  /** Oldest first. */
  all<K extends Kind>(kind: K): Records[K][] {
    return [...(this.byKind.get(kind) ?? [])] as Records[K][];
  }

  /** Adds a record, or changes one in place. */
  save<R extends Stored>(record: R, changes?: Partial<R>): R {
    Object.assign(record, changes);
    this.byId.set(record.id, record);
    this.byKind.set(record.object, (this.byKind.get(record.object) ?? new Set()).add(record));
    const at = dueAt(record);
    if (at === undefined) this.agenda.delete(record);
    else this.agenda.set(record, at);
    this.changed(record.id, record);
    return record;
  }

  remove(record: Stored): void {
    this.byId.delete(record.id);
    this.byKind.get(record.object)?.delete(record);
    this.agenda.delete(record);
    this.changed(record.id, null);
  }

  /** The record that fell due first, by `now`. */
  firstDue(now: number): { record: Stored; at: number } | undefined {
    let first: { record: Stored; at: number } | undefined;
    for (const [record, at] of this.agenda) {
      if (at <= now && (!first || at < first.at)) first = { record, at };
    }
    return first;
  }
}
