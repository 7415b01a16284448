import { secondsOf, START, stripeBench } from '../../../test/stripe-bench';

const bench = stripeBench();
const customerCount = async () => (await bench.sdk.customers.list()).data.length;

describe('a request', () => {
  it('needs the stand-in’s key', async () => {
    await expect(bench.connect('sk_test_other').customers.list()).rejects.toMatchObject({
      type: 'StripeAuthenticationError',
    });
  });

  it.each([
    [{ payment_method_types: ['card'] }, 'payment_method_types', 'parameter_unknown'],
    [{ subscription_data: { coupon: 'x' } }, 'subscription_data[coupon]', 'parameter_unknown'],
    [{ success_url: undefined }, 'success_url', 'parameter_missing'],
    [{ customer: 'cus_nobody' }, 'customer', 'resource_missing'],
    [{ expires_at: secondsOf(START) + 29 * 60 }, 'expires_at', undefined],
    [
      { subscription_data: { trial_end: secondsOf(START) + 3600 } },
      'subscription_data[trial_end]',
      undefined,
    ],
    [{ invoice_creation: { enabled: true } }, 'invoice_creation', undefined],
    [{ expand: ['mode'] }, 'expand[0]', undefined],
  ])('is refused for %j, and makes nothing', async (params, param, code) => {
    await expect(bench.checkout(params)).rejects.toMatchObject({ statusCode: 400, param, code });
    expect((await bench.sdk.checkout.sessions.list()).data).toEqual([]);
  });

  it('is refused for an unknown filter, object or call', async () => {
    const { sdk } = bench;
    await expect(sdk.invoices.list({ due_date: 1 })).rejects.toMatchObject({ param: 'due_date' });
    await expect(sdk.invoices.retrieve('in_none')).rejects.toMatchObject({
      statusCode: 404,
      code: 'resource_missing',
    });
    await expect(sdk.coupons.list()).rejects.toThrow('Unrecognized request URL');
  });

  it('merges metadata, and unsets with an empty value', async () => {
    const { id } = await bench.sdk.customers.create({ name: 'A', metadata: { a: '1', b: '2' } });
    const updated = await bench.sdk.customers.update(id, { name: '', metadata: { a: '', c: '3' } });
    expect([updated.name, updated.metadata]).toEqual([null, { b: '2', c: '3' }]);
  });
});

describe('a list', () => {
  it('is paged, newest first', async () => {
    for (const name of 'abcde') await bench.sdk.customers.create({ name });
    const all = await bench.sdk.customers.list({ limit: 2 }).autoPagingToArray({ limit: 10 });
    expect(all.map(({ name }) => name).join('')).toBe('edcba');
    const before = await bench.sdk.customers.list({ limit: 2, ending_before: all[3].id });
    expect(before).toMatchObject({ has_more: true, data: [{ name: 'd' }, { name: 'c' }] });
  });

  it('finds the one price that holds a lookup key', async () => {
    const { prices } = bench.sdk;
    const price = {
      currency: 'eur',
      unit_amount: 100,
      lookup_key: 'k',
      product_data: { name: 'P' },
    };
    await prices.create(price);
    await expect(prices.create(price)).rejects.toMatchObject({ param: 'lookup_key' });
    const { id } = await prices.create({ ...price, transfer_lookup_key: true });
    const { data } = await prices.list({ lookup_keys: ['k'], expand: ['data.product'] });
    expect(data).toMatchObject([{ id, product: { name: 'P' } }]);
  });
});

describe('an idempotency key', () => {
  const once = { idempotencyKey: 'salon-7' };
  const create = (name = 'A') => bench.sdk.customers.create({ name }, once);

  it('gets its first answer again, for 24 hours', async () => {
    const [first, second] = await Promise.all([create(), create()]);
    expect(second.id).toBe(first.id);
    await bench.sdk.customers.update(first.id, { name: 'B' });
    bench.standIns.stripe.advanceClock({ hours: 23 });
    const replay = await create();
    expect(replay).toMatchObject({ id: first.id, name: 'A' });
    expect(replay.lastResponse.headers['idempotent-replayed']).toBe('true');
    bench.standIns.stripe.advanceClock({ hours: 1 });
    expect((await create()).id).not.toBe(first.id);
  });

  it('fits no other parameters, and no other call', async () => {
    await create();
    const refusal = { type: 'StripeIdempotencyError' };
    await expect(create('B')).rejects.toMatchObject(refusal);
    await expect(bench.sdk.products.create({ name: 'A' }, once)).rejects.toMatchObject(refusal);
    expect(await customerCount()).toBe(1);
  });

  it('is not spent on wrong parameters', async () => {
    await expect(bench.sdk.customers.create({ email: 'none' }, once)).rejects.toThrow('email');
    expect((await create()).name).toBe('A');
  });

  it('keeps a declined payment’s refusal', async () => {
    const { customer } = await bench.buy({}, 'fails-at-renewal');
    bench.standIns.stripe.advanceClock({ days: 29 });
    const [{ id }] = (await bench.sdk.invoices.list({ customer })).data;
    await expect(bench.sdk.invoices.pay(id, {}, once)).rejects.toThrow('declined');
    bench.standIns.stripe.failCards(customer, false);
    await expect(bench.sdk.invoices.pay(id, {}, once)).rejects.toThrow('declined');
    expect((await bench.sdk.invoices.pay(id)).status).toBe('paid');
  });

  it('makes it safe to ask again after an outage, or an answer that was lost', async () => {
    for (const faults of [{ down: true }, { loseAnswers: true }]) {
      bench.standIns.stripe.misbehave(faults);
      await expect(create()).rejects.toMatchObject({ type: 'StripeAPIError', statusCode: 503 });
    }
    expect(await customerCount()).toBe(1);
    bench.standIns.stripe.misbehave();
    await create();
    expect(await customerCount()).toBe(1);
  });
});

it('refunds no more than was paid', async () => {
  const { payment_intent } = await bench.buy({ mode: 'payment' });
  const refund = (amount?: number) => bench.sdk.refunds.create({ payment_intent, amount });
  await refund(900);
  await expect(refund(2001)).rejects.toMatchObject({ param: 'amount' });
  expect(await refund()).toMatchObject({ amount: 2000, status: 'succeeded' });
  await expect(refund()).rejects.toMatchObject({ code: 'charge_already_refunded' });
});
