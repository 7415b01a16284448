import type { Clock } from '@belle-heure/service-kit/process';
import type Stripe from 'stripe';
import { newId, OWN_ORIGIN, type Account } from './account/account';
import type { Stored } from './account/records';
import { Store } from './account/store';
import { fallDue } from './billing/fall-due';
import type { StripeFaults } from './faults';
import { Courier } from './webhooks/courier';

/** The compiler notices when the SDK moves to another. */
const API_VERSION: Stripe.LatestApiVersion = '2026-12-16.endive';

/** The account, and the time that passes over it. */
export class Simulation {
  readonly store: Store;
  readonly courier = new Courier(this);
  faults: StripeFaults = {};
  /** Where the stand-in listens. */
  origin = OWN_ORIGIN;
  /** How far a test has put it ahead of the clock that it follows. */
  aheadMs = 0;

  constructor(
    private readonly clock: Clock,
    folder?: string,
  ) {
    this.store = new Store(folder);
  }

  now(): Date {
    return new Date(this.clock.now().getTime() + this.aheadMs);
  }

  /** Plays what has fallen due, in order. */
  catchUp(): void {
    this.run(() => undefined);
  }

  /** Catches up, does `work`, writes it all down, and only then sends its events. */
  run<Result>(work: (account: Account) => Result): Result {
    const now = Math.floor(this.now().getTime() / 1000);
    try {
      for (let due = this.store.firstDue(now); due; due = this.store.firstDue(now)) {
        fallDue(this.accountAt(due.at), due.record);
      }
      return work(this.accountAt(now));
    } finally {
      this.store.commit();
      void this.courier.wake();
    }
  }

  withOwnAddress(text: string): string {
    return text.replaceAll(OWN_ORIGIN, this.origin);
  }

  private accountAt(now: number): Account {
    return { store: this.store, now, emit: (type, record) => this.emit(type, record, now) };
  }

  private emit(type: Stripe.Event.Type, object: Stored, created: number): void {
    const event: Stripe.EventBase = {
      id: newId('evt'),
      object: 'event',
      api_version: API_VERSION,
      created,
      data: { object },
      livemode: false,
      pending_webhooks: 1,
      request: null,
      type,
    };
    this.courier.queue(event.id, type, JSON.stringify(event));
  }
}
