import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type Stripe from 'stripe';
import { stripeBench } from '../../../test/stripe-bench';
import { finishOnboarding, payCheckout } from '../remote-control';

const bench = stripeBench();

type On = { stripeAccount: string };

const DEPOSIT: Stripe.Checkout.SessionCreateParams = {
  mode: 'payment',
  customer_email: 'lea@test.example',
  success_url: 'http://site.test/merci',
  line_items: [
    {
      quantity: 1,
      price_data: { currency: 'eur', unit_amount: 1500, product_data: { name: 'Acompte' } },
    },
  ],
};

async function linkTo(account: string): Promise<string> {
  const urls = { return_url: 'http://site.test/retour', refresh_url: 'http://site.test/encore' };
  return (await bench.sdk.accountLinks.create({ account, type: 'account_onboarding', ...urls }))
    .url;
}

async function salon(outcome?: 'leave'): Promise<On> {
  const { id } = await bench.sdk.accounts.create({
    controller: { stripe_dashboard: { type: 'full' } },
    business_profile: { name: 'Chez <Zoé>' },
  });
  await finishOnboarding(await linkTo(id), outcome);
  return { stripeAccount: id };
}

async function paid(on: On): Promise<{ payment_intent: string }> {
  const { id, url } = await bench.sdk.checkout.sessions.create(DEPOSIT, on);
  await payCheckout(url ?? '');
  const session = await bench.sdk.checkout.sessions.retrieve(id, {}, on);
  return { payment_intent: session.payment_intent as string };
}

test('an onboarding link opens once, and finishing it enables the account', async () => {
  const { stripeAccount: id } = await salon('leave');
  expect(await bench.sdk.accounts.retrieve(id)).toMatchObject({ details_submitted: false });
  const url = await linkTo(id);
  expect(await (await fetch(url)).text()).toMatch(/Mode test[^]*Chez &#60;Zoé/);
  const again = await fetch(url, { redirect: 'manual' });
  expect(again.headers.get('location')).toBe('http://site.test/encore');
  expect(await finishOnboarding(url)).toBe('http://site.test/retour');
  expect(await bench.sdk.accounts.retrieve(id)).toMatchObject({ charges_enabled: true });
  await bench.standIns.stripe.delivered();
  expect(bench.events).toMatchObject([{ type: 'account.updated', account: id }]);
});

test('an account’s objects and idempotency keys are its own', async () => {
  const { sessions } = bench.sdk.checkout;
  const [one, other] = [await salon(), await salon()];
  const create = (on: On): Promise<{ id: string }> =>
    sessions.create(DEPOSIT, { ...on, idempotencyKey: 'k' });
  const { id } = await create(one);
  expect((await create(one)).id).toBe(id);
  expect((await create(other)).id).not.toBe(id);
  const payment = await paid(one);
  for (const elsewhere of [other, undefined]) {
    const missing = { code: 'resource_missing' };
    await expect(sessions.retrieve(id, {}, elsewhere)).rejects.toMatchObject(missing);
    await expect(bench.sdk.refunds.create(payment, elsewhere)).rejects.toMatchObject(missing);
    expect((await bench.sdk.charges.list({}, elsewhere)).data).toEqual([]);
  }
});

test('a restricted account takes no payment, even on a page that was open', async () => {
  const on = await salon();
  const { url } = await bench.sdk.checkout.sessions.create(DEPOSIT, on);
  bench.standIns.stripe.changeAccount(on.stripeAccount, 'restrict');
  expect(await payCheckout(url ?? '')).toBeNull();
  await expect(bench.sdk.checkout.sessions.create(DEPOSIT, on)).rejects.toThrow('cannot');
});

test('a disconnected account is out of reach, and silent after its farewell', async () => {
  const on = await salon();
  await bench.sdk.checkout.sessions.create(DEPOSIT, on);
  await bench.heard();
  bench.standIns.stripe.changeAccount(on.stripeAccount, 'disconnect');
  bench.standIns.stripe.advanceClock({ days: 2 });
  expect(await bench.heard()).toEqual(['account.application.deauthorized']);
  const refused = { type: 'StripePermissionError', code: 'account_invalid' };
  await expect(bench.sdk.accounts.retrieve(on.stripeAccount)).rejects.toMatchObject(refused);
  await expect(bench.sdk.refunds.list({}, on)).rejects.toMatchObject(refused);
});

test('a held refund is pending, and one that fails can be made again', async () => {
  const { sdk, standIns } = bench;
  const on = await salon();
  const payment = await paid(on);
  standIns.stripe.holdRefunds(on.stripeAccount);
  expect(await sdk.refunds.create(payment, on)).toMatchObject({ status: 'pending' });
  await bench.heard();
  standIns.stripe.settleRefunds(on.stripeAccount, 'failed');
  expect(await bench.heard()).toEqual(['refund.updated', 'refund.failed']);
  expect((await sdk.charges.list(payment, on)).data).toMatchObject([{ amount_refunded: 0 }]);
  expect(await sdk.refunds.create(payment, on)).toMatchObject({ status: 'succeeded' });
  expect((await sdk.charges.list(payment, on)).data).toMatchObject([{ refunded: true }]);
});

test('after a restart each record is back in its own account, and still falls due', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stripe-connect-'));
  await bench.stop();
  await bench.start(folder);
  const on = await salon();
  const { id } = await bench.sdk.checkout.sessions.create(DEPOSIT, on);
  await bench.heard();
  await bench.stop();
  await bench.start(folder);
  expect((await bench.sdk.checkout.sessions.list()).data).toEqual([]);
  bench.standIns.stripe.advanceClock({ days: 2 });
  await bench.standIns.stripe.delivered();
  expect(bench.events).toMatchObject([{ account: on.stripeAccount, data: { object: { id } } }]);
  await bench.stop();
  rmSync(folder, { recursive: true });
  await bench.start();
});
