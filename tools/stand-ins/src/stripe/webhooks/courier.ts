import { DAY } from '../account/due-at';
import type { Delivery } from '../account/records';
import type { Store } from '../account/store';
import type { Stores } from '../account/stores';
import { CONNECT_WEBHOOK_SECRET, WEBHOOK_SECRET } from '../credentials';
import type { StripeFaults } from '../faults';
import { sendEvent } from './send-event';

interface Source {
  store: Store;
  stores: Stores;
  faults: StripeFaults;
  withOwnAddress(text: string): string;
}

const GIVE_UP_MS = 3 * DAY * 1000;
const waitMs = (failures: number): number => Math.min(1000 * 2 ** (failures - 1), 60_000);

/** Delivers events one after the other. One that fails holds no other up, and is tried again. */
export class Courier {
  /** With none, as for an account that has no endpoint, no event is kept. */
  url?: string;
  private readonly failures = new Map<
    Delivery,
    { count: number; reason: string; retryAt: number }
  >();
  private rounds = Promise.resolve();
  private running?: AbortController;

  constructor(private readonly source: Source) {}

  start(): void {
    this.running ??= new AbortController();
  }

  stop(): Promise<void> {
    this.running?.abort();
    this.running = undefined;
    return this.rounds;
  }

  queue(event: Omit<Delivery, 'object' | 'queuedAt'>): void {
    const { type } = event;
    const { dropEvents } = this.source.faults;
    if (!this.url || dropEvents === true || (dropEvents && dropEvents.includes(type))) return;
    this.source.store.save({ ...event, object: 'delivery', queuedAt: Date.now() });
  }

  /** Sends what is ready, after the round in progress. */
  wake(): Promise<void> {
    this.rounds = this.rounds.then(() => this.round());
    return this.rounds;
  }

  /** Tries every event now, and those that their handling causes. Rejects if one is refused. */
  async flush(): Promise<void> {
    await this.rounds;
    for (const failure of this.failures.values()) failure.retryAt = 0;
    await this.wake();
    const refused = [...this.failures].map(([{ type }, { reason }]) => `${type} ${reason}`);
    if (refused.length > 0) throw new Error(`Events not delivered: ${refused.join('; ')}.`);
  }

  private next(): Delivery | undefined {
    const { store, faults } = this.source;
    if (faults.holdEvents) return undefined;
    const now = Date.now();
    const ready = store
      .all('delivery')
      .filter((delivery) => (this.failures.get(delivery)?.retryAt ?? 0) <= now);
    return ready.at(faults.reverseEvents ? -1 : 0);
  }

  private async round(): Promise<void> {
    for (let next = this.next(); next && this.url && this.running; next = this.next()) {
      await this.deliver(next, this.url, this.running.signal);
    }
  }

  private async deliver(delivery: Delivery, url: string, stopped: AbortSignal): Promise<void> {
    const { store, faults } = this.source;
    const body = this.source.withOwnAddress(delivery.body);
    const secret = delivery.connect ? CONNECT_WEBHOOK_SECRET : WEBHOOK_SECRET;
    const copies = Array.from({ length: faults.eventCopies ?? 1 }, () =>
      sendEvent(url, body, secret, stopped),
    );
    const reason = (await Promise.all(copies)).find(Boolean);
    if (reason && Date.now() < delivery.queuedAt + GIVE_UP_MS) {
      const count = (this.failures.get(delivery)?.count ?? 0) + 1;
      this.failures.set(delivery, { count, reason, retryAt: Date.now() + waitMs(count) });
      return;
    }
    this.failures.delete(delivery);
    store.remove(delivery);
    this.source.stores.commit();
  }
}
