import type Stripe from 'stripe';
import { z } from 'zod';
import { newId, OWN_ORIGIN, type Account } from '../account/account';
import { endpoint, NO_PARAMS, type Endpoint } from '../api/endpoint';
import { listShape } from '../api/paging';
import { flag, integer, mergeMetadata, metadata, someOf, text, webAddress } from '../api/params';
import { notSimulated } from '../api/stripe-error';
import { connectedAccount, isDisconnected } from '../connect/access';
import { STANDINGS } from '../connect/account-changes';
import { nulls } from '../shapes/nulls';

const LINK_SECONDS = 300;

const capability = z.strictObject({ requested: flag });

/** Only an account that pays its own fees, bears its own losses and has Stripe's full dashboard. */
const newAccount = someOf({
  business_profile: someOf({ mcc: text, name: text, product_description: text, url: webAddress }),
  capabilities: someOf({ card_payments: capability, transfers: capability }),
  controller: someOf({
    fees: z.strictObject({ payer: z.literal('account') }),
    losses: z.strictObject({ payments: z.literal('stripe') }),
    requirement_collection: z.literal('stripe'),
    stripe_dashboard: z.strictObject({ type: z.literal('full') }),
  }),
  country: z.literal('FR'),
  email: z.email(),
  metadata,
});

function createAccount(account: Account, params: z.infer<typeof newAccount>): Stripe.Account {
  if (account.connected) throw notSimulated('a connected account that has its own');
  return account.store.save<Stripe.Account>({
    ...STANDINGS.new,
    id: newId('acct'),
    object: 'account',
    business_profile: {
      ...nulls(`mcc minority_owned_business_designation name support_address support_email
        specified_commercial_transactions_act_url support_phone support_url url`),
      ...params.business_profile,
    },
    controller: {
      fees: { payer: 'account' },
      is_controller: true,
      losses: { payments: 'stripe' },
      requirement_collection: 'stripe',
      stripe_dashboard: { type: 'full' },
      type: 'application',
    },
    country: 'FR',
    created: account.now,
    default_currency: 'eur',
    email: params.email ?? null,
    metadata: mergeMetadata(params.metadata),
    type: 'standard',
  });
}

const newLink = z.strictObject({
  account: text,
  refresh_url: webAddress,
  return_url: webAddress,
  type: z.literal('account_onboarding'),
});

function createLink({ store, now }: Account, params: z.infer<typeof newLink>): Stripe.AccountLink {
  const { id, expiresAt } = store.save({
    id: newId('link'),
    object: 'onboarding_link',
    account: connectedAccount(store, params.account).id,
    expiresAt: now + LINK_SECONDS,
    refreshUrl: params.refresh_url,
    returnUrl: params.return_url,
    state: 'new',
  });
  const url = `${OWN_ORIGIN}/stripe/onboarding/${id}`;
  return { object: 'account_link', created: now, expires_at: expiresAt, url };
}

export const ACCOUNT_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/accounts', newAccount, createAccount),
  endpoint('GET /v1/accounts/:id', NO_PARAMS, ({ store }, _params, id) =>
    connectedAccount(store, id),
  ),
  endpoint('GET /v1/accounts', someOf({ limit: integer }), ({ store }, { limit = 10 }) => {
    const all = store.all('account').filter(({ id }) => !isDisconnected(store, id));
    return listShape('/v1/accounts', all.reverse().slice(0, limit), all.length > limit);
  }),
  endpoint('POST /v1/account_links', newLink, createLink),
];
