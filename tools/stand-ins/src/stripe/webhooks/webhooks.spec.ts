import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripeBench } from '../../../test/stripe-bench';
import { payCheckout, StripeControls } from '../remote-control';

const bench = stripeBench();
const SALE = ['invoice.finalized', 'invoice.paid', 'checkout.session.completed'];
const sell = () => bench.buy({ mode: 'payment', invoice_creation: { enabled: true } });
const controls = () => new StripeControls(bench.standIns.url);

describe('events', () => {
  it('are sent again until they are accepted, with nobody asking', async () => {
    bench.status = 500;
    await bench.buy({ mode: 'setup' });
    await expect(controls().delivered()).rejects.toThrow('checkout.session.completed answered 500');
    const [refused] = bench.events.splice(0);
    bench.status = 200;
    expect(await bench.nextEvent()).toEqual(refused);
    expect(await bench.heard()).toEqual([refused.type]);
  }, 20_000);

  it('can be delayed, then reordered', async () => {
    await controls().misbehave({ holdEvents: true });
    await sell();
    expect(await bench.heard()).toEqual([]);
    await controls().misbehave({ reverseEvents: true });
    expect(await bench.heard()).toEqual(SALE.toReversed());
  });

  it('can be repeated', async () => {
    await controls().misbehave({ eventCopies: 2 });
    await sell();
    await controls().delivered();
    expect(new Set(bench.events.map(({ id }) => id)).size).toBe(SALE.length);
    expect(await bench.heard()).toEqual(SALE.flatMap((type) => [type, type]));
  });

  it('can be dropped, by type or all', async () => {
    await controls().misbehave({ dropEvents: SALE.slice(1) });
    await sell();
    await controls().misbehave({ dropEvents: true });
    await sell();
    await controls().misbehave();
    expect(await bench.heard()).toEqual(SALE.slice(0, 1));
  });

  it('tell of a card that a test in another process made fail', async () => {
    await bench.buy();
    await controls().failCards('zoe@test.example');
    bench.standIns.stripe.advanceClock({ days: 29 });
    expect(await bench.heard()).toContain('invoice.payment_failed');
    await expect(controls().failCards('nobody@test.example')).rejects.toThrow('No customer');
  });
});

describe('after a restart', () => {
  const folder = mkdtempSync(join(tmpdir(), 'belle-heure-stripe-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const restart = async () => {
    await bench.stop();
    await bench.start(folder);
  };

  it('objects, keys, waiting events and renewals are still there', async () => {
    await restart();
    bench.standIns.stripe.misbehave({ holdEvents: true });
    const { subscription } = await bench.buy({}, 'fails-at-renewal');
    const open = await bench.checkout({ mode: 'payment' });
    const create = () => bench.sdk.customers.create({}, { idempotencyKey: 'once' });
    const { id } = await create();
    appendFileSync(join(folder, 'journal.jsonl'), '[["cut short by a cra');

    await restart();
    expect(await bench.heard()).toHaveLength(5);
    expect((await create()).id).toBe(id);
    const { url } = await bench.sdk.checkout.sessions.retrieve(open.id);
    expect(await payCheckout(url)).toContain('/merci');
    await bench.heard();

    await restart();
    expect(await bench.heard()).toEqual([]);
    bench.standIns.stripe.advanceClock({ days: 29 });
    expect(await bench.ledger(subscription)).toEqual([
      '2027-01-31 3490 paid',
      '2027-02-28 3490 open',
    ]);
  });
});
