import { Journal } from './journal';
import type { Stored } from './records';
import { Store } from './store';

/** In the journal, a connected account's id comes before that of each of its records. */
const OWNER = /^(acct_\w+)\//;

interface Due {
  record: Stored;
  at: number;
  accountId?: string;
}

/** A store for each account, so none can see another's. In memory and, given a folder, on disk. */
export class Stores {
  private readonly byAccount = new Map<string | undefined, Store>();
  private readonly unwritten = new Map<string, Stored | null>();
  private readonly journal?: Journal;

  constructor(folder?: string) {
    if (folder !== undefined) this.journal = new Journal(folder);
    for (const [key, record] of this.journal?.restore() ?? []) {
      this.of(OWNER.exec(key)?.[1]).save(record);
    }
    this.unwritten.clear();
  }

  /** With no id, the platform's. */
  of(accountId?: string): Store {
    const prefix = accountId ? `${accountId}/` : '';
    const store =
      this.byAccount.get(accountId) ??
      new Store((id, record) => this.unwritten.set(prefix + id, record));
    this.byAccount.set(accountId, store);
    return store;
  }

  /** The record that fell due first, by `now`, in any account. */
  firstDue(now: number): Due | undefined {
    let first: Due | undefined;
    for (const [accountId, store] of this.byAccount) {
      const due = store.firstDue(now);
      if (due && (!first || due.at < first.at)) first = { ...due, accountId };
    }
    return first;
  }

  /** The connected account that holds a record, if one does. */
  holderOf(id: string): string | undefined {
    return [...this.byAccount].find(([, store]) => store.any(id))?.[0];
  }

  commit(): void {
    if (this.unwritten.size > 0) this.journal?.append([...this.unwritten]);
    this.unwritten.clear();
  }
}
