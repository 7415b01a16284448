import {
  subscriptionRoutes as routes,
  webhookRoutes,
  type BillingAccount,
  type BillingNotice,
  type PlanName,
} from '@belle-heure/contracts';
import { Clock, type Environment } from '@belle-heure/service-kit';
import { payCheckout, StandIns, type CardName, type StripeStandIn } from '@belle-heure/stand-ins';
import { eventually, TEST_START, TestService, type TestProfessional } from '@belle-heure/testing';
import type Stripe from 'stripe';
import { Customer } from '../src/customers/customer.entity';
import { billingService } from '../src/definition';
import { Payment } from '../src/payments/payment.entity';
import { Reconciliation } from '../src/reconciliation/reconciliation';
import { StripeApi } from '../src/stripe/stripe-api';

export interface SalonOptions {
  name?: string;
  plan?: PlanName;
  card?: CardName;
  referralCode?: string;
}

/** Billing with the Stripe stand-in, which sends it webhooks and follows its clock. */
export class Billing extends TestService {
  readonly outside: StandIns;

  constructor(private readonly stripeSettings: Environment = {}) {
    super(billingService, stripeSettings);
    const now = (): Date => new Clock(this.env.CLOCK_FILE).now();
    this.outside = new StandIns({ clock: Object.assign(new Clock(), { now }) });
  }

  get stripe(): StripeStandIn {
    return this.outside.stripe;
  }

  override async start(): Promise<void> {
    await this.outside.start();
    Object.assign(this.stripeSettings, this.outside.settings);
    await super.start();
  }

  override async serve(): Promise<void> {
    await super.serve();
    this.stripe.sendWebhooksTo(this.url + webhookRoutes.receiveStripeEvent.path);
  }

  override async stop(): Promise<void> {
    await this.stripe.stop();
    await super.stop();
    await this.outside.stop();
  }

  /** Calls Stripe behind billing's back, as an operator would. */
  atStripe<Result>(request: (stripe: Stripe) => PromiseLike<Result>): Promise<Result> {
    return this.running.app.get(StripeApi).call(request);
  }

  /** Moves both clocks, and waits for the webhooks of whatever fell due. */
  async travelTo(instant: string): Promise<void> {
    this.setClock(instant);
    await this.stripe.delivered();
  }

  /** A professional who has signed up, and not yet paid. */
  async salon({ name = 'Salon Test' }: SalonOptions = {}): Promise<TestProfessional> {
    const owner = await this.tokens.professional();
    await this.register(owner, name);
    return owner;
  }

  async register(owner: TestProfessional, name: string): Promise<void> {
    const { providerId: id, accountId, staffId, username } = owner;
    const state = {
      owner: { accountId, staffId, username },
      name,
      types: [],
      address: { street: '3 rue des Essais', postcode: '69002', city: 'Lyon' },
      phone: '+33199001234',
      email: `${username}@test.example`,
      siret: null,
    };
    await this.receive('identity.provider.registered', { id, version: 1, state });
  }

  /** The address of a subscription's payment page. */
  async checkout(as: TestProfessional, options: SalonOptions = {}): Promise<string> {
    const { plan = 'monthly', referralCode } = options;
    return (await this.ok(routes.subscribe, { as, body: { plan, referralCode } })).url;
  }

  /** Pays a page, and waits for its webhooks. Gives where the browser would be sent. */
  async pay(url: string, card?: CardName): Promise<string | null> {
    const returnUrl = await payCheckout(url, card);
    await this.stripe.delivered();
    return returnUrl;
  }

  async subscribedSalon(options: SalonOptions = {}): Promise<TestProfessional> {
    const owner = await this.salon(options);
    await this.pay(await this.checkout(owner, options), options.card);
    return owner;
  }

  account(as: TestProfessional): Promise<BillingAccount> {
    return this.ok(routes.getSubscription, { as });
  }

  async customerId({ providerId }: TestProfessional): Promise<string> {
    return (await this.dataSource.manager.findOneByOrFail(Customer, { providerId })).stripeId;
  }

  /** Oldest first. */
  payments({ providerId }: TestProfessional): Promise<Payment[]> {
    const order = { issuedAt: 'ASC' } as const;
    return this.dataSource.manager.find(Payment, { where: { providerId }, order });
  }

  /** The standings published, in order. */
  async standings({ providerId }: TestProfessional): Promise<unknown[]> {
    const events = await this.published('billing.subscription.changed', providerId);
    return events.map(({ state }) => state?.standing);
  }

  /** Runs what is due at `instant` of the periodic reconciliation, until `owner` has had its turn. */
  async reconcileAt(instant: string, { providerId }: TestProfessional): Promise<void> {
    this.setClock(instant);
    await eventually(async () => {
      await this.running.app.get(Reconciliation).run();
      const customer = await this.dataSource.manager.findOneByOrFail(Customer, { providerId });
      // Until its round has ended well, it is due again in a minute.
      expect(customer.reconcileAt.getTime()).toBeGreaterThan(Date.parse(instant) + 110_000);
    });
  }

  /** What the owner has been told, oldest first. */
  notices({ providerId }: TestProfessional): Promise<BillingNotice[]> {
    return this.witnessed('billing.notice.issued', 'providerId', providerId);
  }
}

/** Runs billing for the length of a test file. Each test finds the clock and Stripe put right. */
export function billingUnderTest(): Billing {
  const billing = new Billing();
  beforeAll(() => billing.start(), 120_000);
  beforeEach(() => {
    billing.stripe.misbehave();
    billing.setClock(TEST_START);
  });
  afterAll(() => billing.stop());
  return billing;
}
