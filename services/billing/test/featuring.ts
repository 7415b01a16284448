import {
  DEFAULT_DYNAMIC_PRICING,
  placementRoutes as routes,
  type CategorySlug,
  type Placement,
  type PlacementOffer,
  type PlacementScope,
  type StateOf,
} from '@belle-heure/contracts';
import { TEST_START, type TestProfessional, type TestReply } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { PlacementOrder } from '../src/placements/placement-order.entity';
import type { Billing } from './billing';

type Establishment = Partial<StateOf<'catalogue.establishment.changed'>>;
type Service = Partial<StateOf<'catalogue.service.changed'>>;

/** Buys placements, and plays catalogue's part. Each test has a city of its own. */
export class Featuring {
  private communeCode = '';
  private version = 0;

  constructor(private readonly billing: Billing) {
    beforeEach(() => {
      this.communeCode = randomUUID();
    });
  }

  /** Listed, with a published service in each of these categories. */
  async salon(categories: (CategorySlug | null)[] = ['coiffure']): Promise<TestProfessional> {
    const owner = await this.billing.salon();
    await Promise.all([
      this.announce(owner),
      ...categories.map((category) => this.publish(owner, { category })),
    ]);
    return owner;
  }

  announce({ providerId: id }: TestProfessional, changes: Establishment = {}): Promise<void> {
    const state = {
      name: 'Salon Test',
      address: { street: null, postcode: '69002', city: 'Lyon' },
      position: null,
      communeCode: this.communeCode,
      phone: '',
      timeZone: 'Europe/Paris',
      listed: true,
      ...changes,
    };
    const event = { id, version: ++this.version, state };
    return this.billing.receive('catalogue.establishment.changed', event);
  }

  publish({ providerId }: TestProfessional, changes: Service, id = randomUUID()): Promise<void> {
    const state = {
      providerId,
      title: 'Coupe',
      priceCents: 2800,
      durationMinutes: 30,
      location: null,
      status: 'published',
      dynamicPricing: DEFAULT_DYNAMIC_PRICING,
      updatedAt: TEST_START,
      ...changes,
    } as StateOf<'catalogue.service.changed'>;
    const event = { id, version: ++this.version, state };
    return this.billing.receive('catalogue.service.changed', event);
  }

  /** Gives places in the city to others, the first until 10 March and each next a day longer. */
  async occupy(count: number): Promise<void> {
    const at = new Date(TEST_START);
    const orders = Array.from({ length: count }, (_, index) => ({
      id: randomUUID(),
      providerId: randomUUID(),
      scope: 'city' as const,
      target: this.communeCode,
      listName: 'Lyon',
      priceCents: 2900,
      status: 'paid' as const,
      orderedAt: at,
      paidAt: at,
      startsAt: at,
      endsAt: new Date(Date.UTC(2027, 2, 10 + index, 13, 30)),
    }));
    await this.billing.dataSource.manager.insert(PlacementOrder, orders);
  }

  tryCheckout(as: TestProfessional, body: object = { scope: 'city' }): Promise<TestReply> {
    return this.billing.call(routes.buyPlacement, { as, body });
  }

  async checkout(as: TestProfessional, scope: PlacementScope = 'city'): Promise<string> {
    return (await this.billing.ok(routes.buyPlacement, { as, body: { scope } })).url;
  }

  async buy(as: TestProfessional, scope?: PlacementScope): Promise<void> {
    await this.billing.pay(await this.checkout(as, scope));
  }

  async offers(as: TestProfessional): Promise<PlacementOffer[]> {
    return (await this.billing.ok(routes.listPlacementOffers, { as })).offers;
  }

  async cityOffer(as: TestProfessional): Promise<PlacementOffer | undefined> {
    return (await this.offers(as)).find(({ scope }) => scope === 'city');
  }

  async placements(as: TestProfessional): Promise<Placement[]> {
    return (await this.billing.ok(routes.listPlacements, { as })).items;
  }
}
