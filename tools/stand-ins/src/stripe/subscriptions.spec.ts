import type Stripe from 'stripe';
import { dayOf, secondsOf, stripeBench } from '../../test/stripe-bench';

const bench = stripeBench();
const goTo = (day: string) => bench.standIns.stripe.setClock(`${day}T12:00:00Z`);
const read = (id: string) => bench.sdk.subscriptions.retrieve(id);
const periodEnd = ({ items }: Stripe.Subscription) => items.data[0].current_period_end;

describe('a subscription', () => {
  it('starts paid, with its card, its own metadata and the VAT on its invoice', async () => {
    const { subscription } = await bench.buy(
      { metadata: { on: 'session' }, subscription_data: { metadata: { salon: '7' } } },
      'mastercard',
    );
    const expand = ['default_payment_method', 'latest_invoice.payments'];
    const found = await bench.sdk.subscriptions.retrieve(subscription, { expand });
    expect(found.metadata).toEqual({ salon: '7' });
    expect(found).toMatchObject({
      status: 'active',
      default_payment_method: { card: { brand: 'mastercard', last4: '4444' } },
      latest_invoice: {
        amount_paid: 3490,
        total_excluding_tax: 2908,
        total_taxes: [{ amount: 582, tax_behavior: 'inclusive' }],
        parent: { subscription_details: { subscription } },
        payments: { data: [{ status: 'paid', payment: { payment_intent: expect.any(String) } }] },
      },
    });
    await bench.standIns.stripe.delivered();
    expect(bench.events.map(({ type, data }) => [type, data.object['status']])).toEqual([
      ['invoice.finalized', 'open'],
      ['customer.subscription.created', 'incomplete'],
      ['invoice.paid', 'paid'],
      ['customer.subscription.updated', 'active'],
      ['checkout.session.completed', 'complete'],
    ]);
  });

  it('renews on its anchor’s day, or on the last of a shorter month', async () => {
    const { subscription } = await bench.buy();
    goTo('2027-04-30');
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 3490 paid',
      '2027-02-28 3490 paid',
      '2027-03-31 3490 paid',
      '2027-04-30 3490 paid',
    ]);
    bench.standIns.stripe.advanceClock({ months: 10 });
    expect(await bench.ledger(subscription)).toHaveLength(14);
  });

  it('is free during a trial, and billed from its end', async () => {
    const { subscription } = await bench.buy({ subscription_data: { trial_period_days: 10 } });
    expect((await read(subscription)).status).toBe('trialing');
    goTo('2027-03-10');
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 0 paid',
      '2027-02-10 3490 paid',
      '2027-03-10 3490 paid',
    ]);
  });

  it('skips a month when a trial is put on it, of two years at most', async () => {
    const { subscription } = await bench.buy();
    const giveUntil = (day: string) =>
      bench.sdk.subscriptions.update(subscription, {
        trial_end: secondsOf(day),
        proration_behavior: 'none',
      });
    await expect(giveUntil('2029-02-01')).rejects.toMatchObject({ param: 'trial_end' });
    expect((await giveUntil('2027-03-28')).status).toBe('trialing');
    goTo('2027-04-28');
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 3490 paid',
      '2027-01-31 0 paid',
      '2027-03-28 3490 paid',
      '2027-04-28 3490 paid',
    ]);
  });

  it('says that it cannot prorate a paid period, and changes nothing', async () => {
    const { subscription } = await bench.buy();
    const before = await read(subscription);
    await expect(
      bench.sdk.subscriptions.update(subscription, { trial_end: secondsOf('2027-03-28') }),
    ).rejects.toThrow('does not simulate prorations');
    expect(await read(subscription)).toEqual(before);
  });
});

describe('cancelling', () => {
  it('at a period’s end bills nothing more', async () => {
    const { subscription, customer } = await bench.buy();
    await bench.sdk.subscriptions.update(subscription, {
      cancel_at: periodEnd(await read(subscription)),
    });
    goTo('2027-06-01');
    expect(dayOf((await read(subscription)).ended_at)).toBe('2027-02-28');
    expect(await bench.ledger(subscription)).toHaveLength(1);
    expect((await bench.sdk.subscriptions.list({ customer })).data).toEqual([]);
    expect((await bench.sdk.subscriptions.list({ customer, status: 'all' })).data).toHaveLength(1);
  });

  it('within a later period bills a part of it', async () => {
    const { subscription } = await bench.buy();
    await bench.sdk.subscriptions.update(subscription, {
      cancel_at: periodEnd(await read(subscription)) + 15.5 * 86_400,
    });
    goTo('2027-06-01');
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 3490 paid',
      '2027-02-28 1745 paid',
    ]);
  });

  it('can be taken back', async () => {
    const { subscription } = await bench.buy();
    await bench.sdk.subscriptions.update(subscription, { cancel_at_period_end: true });
    await bench.sdk.subscriptions.update(subscription, { cancel_at: '' });
    goTo('2027-03-01');
    expect(await read(subscription)).toMatchObject({ status: 'active', canceled_at: null });
  });

  it('at once is final', async () => {
    const { subscription } = await bench.buy();
    await bench.sdk.subscriptions.cancel(subscription);
    expect((await bench.heard()).at(-1)).toBe('customer.subscription.deleted');
    await expect(bench.sdk.subscriptions.update(subscription, { cancel_at: '' })).rejects.toThrow(
      'A canceled subscription',
    );
  });

  it('follows from deleting the customer', async () => {
    const { subscription, customer } = await bench.buy();
    await bench.sdk.customers.del(customer);
    expect(await bench.sdk.customers.retrieve(customer)).toMatchObject({ deleted: true });
    expect((await read(subscription)).status).toBe('canceled');
  });
});

describe('a renewal that fails', () => {
  it('is tried four more times, then ends the subscription', async () => {
    const { subscription } = await bench.buy({}, 'fails-at-renewal');
    goTo('2027-03-20');
    expect((await read(subscription)).status).toBe('past_due');
    goTo('2027-05-01');
    await bench.standIns.stripe.delivered();
    const failures = bench.events.filter(({ type }) => type === 'invoice.payment_failed');
    expect(failures.map(({ created }) => dayOf(created).slice(5))).toEqual([
      '02-28',
      '03-03',
      '03-07',
      '03-14',
      '03-21',
    ]);
    expect((await read(subscription)).cancellation_details.reason).toBe('payment_failed');
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 3490 paid',
      '2027-02-28 3490 open',
    ]);
  });

  it('is paid at the next try once the card works again', async () => {
    const { subscription, customer } = await bench.buy();
    bench.standIns.stripe.failCards(customer);
    goTo('2027-03-04');
    bench.standIns.stripe.failCards(customer, false);
    expect((await read(subscription)).status).toBe('past_due');
    goTo('2027-03-07');
    expect((await read(subscription)).status).toBe('active');
  });

  it('is paid on request with a new card, which must be the customer’s', async () => {
    const { sdk } = bench;
    const { subscription, customer } = await bench.buy({}, 'fails-at-renewal');
    goTo('2027-03-01');
    const [invoice] = (await sdk.invoices.list({ customer, status: 'open' })).data;
    await expect(sdk.invoices.pay(invoice.id)).rejects.toMatchObject({ type: 'StripeCardError' });
    const useNewCard = async (owner: { customer?: string }) => {
      const { setup_intent } = await bench.buy({ mode: 'setup', ...owner });
      const { payment_method } = await sdk.setupIntents.retrieve(setup_intent);
      await sdk.subscriptions.update(subscription, {
        default_payment_method: payment_method as string,
      });
    };
    await expect(useNewCard({})).rejects.toThrow('not attached to this customer');
    await useNewCard({ customer });
    await sdk.invoices.pay(invoice.id);
    expect((await read(subscription)).status).toBe('active');
    await expect(sdk.invoices.pay(invoice.id)).rejects.toThrow('already paid');
  });
});
