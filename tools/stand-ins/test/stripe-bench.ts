import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { payCheckout, StandIns, type CardName } from '../src';

export const START = '2027-01-31T09:00:00Z';

type SessionParams = Stripe.Checkout.SessionCreateParams;

export const dayOf = (seconds?: number | null): string =>
  new Date((seconds ?? 0) * 1000).toISOString().slice(0, 10);
export const secondsOf = (instant: string): number => Date.parse(instant) / 1000;

/** The stand-in, the real SDK pointed at it, and an endpoint that checks each event's signature. */
export class StripeBench {
  standIns!: StandIns;
  sdk!: Stripe;
  events: Stripe.Event[] = [];
  /** What the endpoint answers. */
  status = 200;
  private readonly endpoint = createServer((request, reply) => {
    void text(request).then((body) => {
      const signature = request.headers['stripe-signature'] ?? '';
      const { STRIPE_WEBHOOK_SECRET, STRIPE_CONNECT_WEBHOOK_SECRET } = this.standIns.settings;
      const { account } = JSON.parse(body) as Stripe.Event;
      const secret = account ? STRIPE_CONNECT_WEBHOOK_SECRET : STRIPE_WEBHOOK_SECRET;
      this.events.push(this.sdk.webhooks.constructEvent(body, signature, secret));
      reply.writeHead(this.status).end();
      this.endpoint.emit('event');
    });
  });

  async start(folder?: string): Promise<void> {
    await once(this.endpoint.listen(0, '127.0.0.1'), 'listening');
    const webhookUrl = `http://127.0.0.1:${(this.endpoint.address() as AddressInfo).port}`;
    this.standIns = new StandIns({ stripe: { folder, webhookUrl } });
    this.standIns.stripe.setClock(START);
    await this.standIns.start();
    this.sdk = this.connect(this.standIns.settings.STRIPE_SECRET_KEY);
    this.events = [];
    this.status = 200;
  }

  async stop(): Promise<void> {
    await this.standIns.stop();
    this.endpoint.closeAllConnections();
    await once(this.endpoint.close(), 'close');
  }

  connect(key: string): Stripe {
    return new Stripe(key, {
      host: '127.0.0.1',
      port: this.standIns.port,
      protocol: 'http',
      telemetry: false,
    });
  }

  async nextEvent(): Promise<Stripe.Event | undefined> {
    await once(this.endpoint, 'event');
    return this.events.at(-1);
  }

  /** The types of the events received since the last call. */
  async heard(): Promise<string[]> {
    await this.standIns.stripe.delivered();
    return this.events.splice(0).map(({ type }) => type);
  }

  /** For a new customer: 34,90 € a month, or 29 € once, VAT included. */
  async checkout(params: SessionParams = {}): Promise<Stripe.Checkout.Session & { url: string }> {
    const { sdk } = this;
    const { mode = 'subscription' } = params;
    const price = await sdk.prices.create({
      currency: 'eur',
      ...(mode === 'subscription'
        ? {
            product_data: { name: 'Abonnement mensuel' },
            unit_amount: 3490,
            recurring: { interval: 'month' },
          }
        : { product_data: { name: 'Mise en avant locale' }, unit_amount: 2900 }),
    });
    const vat = await sdk.taxRates.create({ display_name: 'TVA', percentage: 20, inclusive: true });
    const customer = await sdk.customers.create({
      name: 'L’Œil <de> Zoé',
      email: 'zoe@test.example',
    });
    const session = await sdk.checkout.sessions.create({
      mode,
      customer: customer.id,
      success_url: 'http://site.test/merci?session={CHECKOUT_SESSION_ID}',
      cancel_url: 'http://site.test/retour',
      ...(mode === 'setup'
        ? { currency: 'eur' }
        : { line_items: [{ price: price.id, quantity: 1, tax_rates: [vat.id] }] }),
      ...params,
    });
    return { ...session, url: session.url ?? '' };
  }

  /** The ids of what a paid checkout made. */
  async buy(
    params?: SessionParams,
    card?: CardName,
  ): Promise<
    Record<'customer' | 'subscription' | 'invoice' | 'payment_intent' | 'setup_intent', string>
  > {
    const { id, url } = await this.checkout(params);
    await payCheckout(url, card);
    const session = await this.sdk.checkout.sessions.retrieve(id);
    const idOf = (field: unknown): string => (typeof field === 'string' ? field : '');
    return {
      customer: idOf(session.customer),
      subscription: idOf(session.subscription),
      invoice: idOf(session.invoice),
      payment_intent: idOf(session.payment_intent),
      setup_intent: idOf(session.setup_intent),
    };
  }

  /** Each invoice as "day cents status", oldest first. */
  async ledger(subscription: string): Promise<string[]> {
    const invoices = await this.sdk.invoices
      .list({ subscription })
      .autoPagingToArray({ limit: 100 });
    return invoices
      .reverse()
      .map(({ created, total, status }) => `${dayOf(created)} ${total} ${status}`);
  }
}

/** A new account for each test. */
export function stripeBench(): StripeBench {
  const bench = new StripeBench();
  beforeEach(() => bench.start());
  afterEach(() => bench.stop());
  return bench;
}
