import { webhookRoutes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import type { TestReply } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';
import { billingUnderTest } from '../../test/billing';
import { Webhooks } from './webhooks';

const billing = billingUnderTest();

/** Indented as Stripe's are, so that a body parsed and written again would not verify. */
function eventOf(type: string, object: object): string {
  return JSON.stringify({ id: `evt_${randomUUID()}`, type, data: { object } }, null, 2);
}

function sign(payload: string, options: { secret?: string; timestamp?: number } = {}): string {
  const secret = billing.outside.settings.STRIPE_WEBHOOK_SECRET;
  return Stripe.webhooks.generateTestHeaderString({ payload, secret, ...options });
}

function send(payload: string, signature: string | null = sign(payload)): Promise<TestReply> {
  return billing.call(webhookRoutes.receiveStripeEvent, {
    file: Buffer.from(payload),
    headers: {
      'content-type': 'application/json; charset=utf-8',
      ...(signature !== null && { 'stripe-signature': signature }),
    },
  });
}

it('refuses what Stripe has not just signed, and does nothing about it', async () => {
  const owner = await billing.salon();
  billing.stripe.misbehave({ dropEvents: true });
  await payCheckout(await billing.checkout(owner));
  const payload = eventOf('invoice.paid', { customer: await billing.customerId(owner) });
  const before = await billing.contents();

  const replies = await Promise.all([
    send(payload, null),
    send(payload, 't=1,v1=0'),
    send(payload, sign(payload, { secret: 'whsec_another' })),
    send(payload, sign(payload, { timestamp: Math.floor(Date.now() / 1000) - 600 })),
    send(`${payload} `, sign(payload)),
    send(''),
    send('[]'),
  ]);

  expect(replies.map(({ code }) => code)).toEqual(replies.map(() => 'bad_signature'));
  expect(await billing.contents()).toEqual(before);
  expect((await send(payload)).status).toBe(200);
  expect(await billing.standings(owner)).toEqual(['good']);
});

it('activates a subscription whose browser was closed after paying', async () => {
  const owner = await billing.salon();
  await payCheckout(await billing.checkout(owner));
  await billing.stripe.delivered();

  expect(await billing.standings(owner)).toEqual(['good']);
});

it('stays active when “updated: active” arrives before “created: incomplete”', async () => {
  const owner = await billing.salon();
  billing.stripe.misbehave({ dropEvents: true });
  await payCheckout(await billing.checkout(owner));
  const customer = await billing.customerId(owner);

  await send(eventOf('customer.subscription.updated', { customer, status: 'active' }));
  await send(eventOf('customer.subscription.created', { customer, status: 'incomplete' }));

  expect(await billing.account(owner)).toMatchObject({ subscription: { status: 'active' } });
  expect(await billing.standings(owner)).toEqual(['good']);
});

it('counts a payment once when each event comes thrice at once, newest first', async () => {
  const owner = await billing.salon();
  billing.stripe.misbehave({ holdEvents: true });
  await payCheckout(await billing.checkout(owner));

  billing.stripe.misbehave({ reverseEvents: true, eventCopies: 3 });
  await billing.stripe.delivered();

  expect(await billing.payments(owner)).toMatchObject([{ amountCents: 3490 }]);
  expect(await billing.standings(owner)).toEqual(['good']);
  expect(await billing.notices(owner)).toHaveLength(1);
});

it('accepts a burst of events about other things, in any shape', async () => {
  const replies = await Promise.all(
    Array.from({ length: 10 }).flatMap(() => [
      send(eventOf('invoice.paid', { customer: 'cus_another', metadata: { offer: 'home' } })),
      send(eventOf('refund.created', { payment_intent: 'pi_another' })),
      send(eventOf('something.new', { customer: { id: 7 } })),
    ]),
  );

  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 200));
});

it('records that an event came, without its content, for 30 days', async () => {
  const email = 'zoe.loeuillet@test.example';
  const payload = eventOf('invoice.paid', { customer: 'cus_another', customer_email: email });
  const { id } = JSON.parse(payload) as { id: string };
  const recorded = (): Promise<unknown[]> =>
    billing.sql('SELECT type, handled FROM billing.stripe_event WHERE id = $1', [id]);
  await send(payload);

  expect(await recorded()).toEqual([{ type: 'invoice.paid', handled: true }]);
  expect(await billing.traces(email)).toEqual([]);
  expect(billing.logs.join()).not.toContain(email);

  billing.setClock('2027-03-31T08:00:00Z');
  await billing.running.app.get(Webhooks).run();
  expect(await recorded()).toEqual([]);
});
