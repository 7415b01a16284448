import type Stripe from 'stripe';
import type { Account } from '../account/account';
import { companionId } from '../account/records';
import type { Store } from '../account/store';
import { invalid, StripeRefusal } from '../api/stripe-error';

export const isDisconnected = (platform: Store, accountId: string): boolean =>
  platform.find('disconnection', companionId('gone', accountId)) !== undefined;

/** An account that has left the platform is refused like one that never was. */
export function connectedAccount(platform: Store, id: string): Stripe.Account {
  const connected = platform.find('account', id);
  if (connected && !isDisconnected(platform, id)) return connected;
  const message = `This key has no access to the account '${id}', or there is no such account.`;
  throw new StripeRefusal(403, message, { code: 'account_invalid' });
}

export const canCharge = ({ connected }: Account): boolean => connected?.charges_enabled ?? true;

export function requireCharges(account: Account): void {
  if (!canCharge(account)) throw invalid('This account cannot currently make charges.');
}
