import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { Stored } from './records';
import type { Store } from './store';

/** The platform's Stripe account or a connected one, as an operation sees it. */
export interface Account {
  /** Set for a connected account. Its record is kept in the platform's store. */
  connected?: Stripe.Account;
  store: Store;
  /** In seconds. For something that fell due, the instant at which it did. */
  now: number;
  /** Announces the record as it is at this moment. */
  emit(type: Stripe.Event.Type, record: Stored | Stripe.Application): void;
  /** Another account, at the same instant. */
  of(connected: Stripe.Account): Account;
}

export const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString('hex')}`;

/** Stands for the stand-in's address in what is stored, as its port may change at a restart. */
export const OWN_ORIGIN = 'http://stripe-stand-in.invalid';
