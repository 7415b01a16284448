import type Stripe from 'stripe';
import type { Account } from '../account/account';
import { companionId } from '../account/records';
import { nulls } from '../shapes/nulls';

export const ACCOUNT_CHANGES = ['enable', 'review', 'restrict', 'disconnect'] as const;
export type AccountChange = (typeof ACCOUNT_CHANGES)[number];

type Standing = Pick<
  Stripe.Account,
  'charges_enabled' | 'details_submitted' | 'payouts_enabled' | 'requirements'
>;

function standing(
  submitted: boolean,
  reason: Stripe.Account.Requirements.DisabledReason | null,
  due: string[] = [],
): Standing {
  return {
    charges_enabled: reason === null,
    details_submitted: submitted,
    payouts_enabled: reason === null,
    requirements: {
      ...nulls('alternatives current_deadline errors pending_verification'),
      currently_due: due,
      disabled_reason: reason,
      eventually_due: due,
      past_due: due,
    },
  };
}

export const STANDINGS = {
  new: standing(false, 'requirements.past_due', ['external_account', 'tos_acceptance.date']),
  enable: standing(true, null),
  review: standing(true, 'requirements.pending_verification'),
  restrict: standing(true, 'requirements.past_due', ['individual.verification.document']),
};

/** What Stripe, or the account's holder, does to a connected account. */
export function changeAccount(platform: Account, id: string, change: AccountChange): void {
  const { store } = platform;
  const connected = store.get('account', id);
  const own = platform.of(connected);
  if (change !== 'disconnect') {
    return own.emit('account.updated', store.save(connected, STANDINGS[change]));
  }
  const application = { id: 'ca_stand_in', object: 'application', name: 'Belle Heure' } as const;
  own.emit('account.application.deauthorized', application);
  store.save({ id: companionId('gone', id), object: 'disconnection' });
}
