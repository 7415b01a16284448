import type { Clock } from '@belle-heure/service-kit/process';
import type Stripe from 'stripe';
import { newId, OWN_ORIGIN, type Account } from './account/account';
import type { Store } from './account/store';
import { Stores } from './account/stores';
import { fallDue } from './billing/fall-due';
import { isDisconnected } from './connect/access';
import type { StripeFaults } from './faults';
import { Courier } from './webhooks/courier';

/** The compiler notices when the SDK moves to another. */
const API_VERSION: Stripe.LatestApiVersion = '2026-12-16.endive';

/** The accounts, and the time that passes over them. */
export class Simulation {
  readonly stores: Stores;
  /** The platform's. */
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
    this.stores = new Stores(folder);
    this.store = this.stores.of();
  }

  now(): Date {
    return new Date(this.clock.now().getTime() + this.aheadMs);
  }

  /** Plays what has fallen due, in order. */
  catchUp(): void {
    this.run(() => undefined);
  }

  /** Catches up, does `work`, writes it all down, and only then sends its events. */
  run<Result>(work: (account: Account) => Result, accountId?: string): Result {
    const now = Math.floor(this.now().getTime() / 1000);
    try {
      for (let due = this.stores.firstDue(now); due; due = this.stores.firstDue(now)) {
        fallDue(this.accountAt(due.at, due.accountId), due.record);
      }
      return work(this.accountAt(now, accountId));
    } finally {
      this.stores.commit();
      void this.courier.wake();
    }
  }

  withOwnAddress(text: string): string {
    return text.replaceAll(OWN_ORIGIN, this.origin);
  }

  private accountAt(now: number, accountId?: string): Account {
    return {
      connected: accountId ? this.store.get('account', accountId) : undefined,
      store: this.stores.of(accountId),
      now,
      emit: (type, record) => this.emit(type, record, now, accountId),
      of: ({ id }) => this.accountAt(now, id),
    };
  }

  private emit(type: Stripe.Event.Type, object: object, created: number, account?: string): void {
    if (account && isDisconnected(this.store, account)) return;
    const event: Stripe.EventBase = {
      id: newId('evt'),
      object: 'event',
      account,
      api_version: API_VERSION,
      created,
      data: { object },
      livemode: false,
      pending_webhooks: 1,
      request: null,
      type,
    };
    const body = JSON.stringify(event);
    this.courier.queue({ id: event.id, type, body, connect: account !== undefined });
  }
}
