import { placementRoutes as routes, subscriptionRoutes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { billingUnderTest } from '../../test/billing';
import { Featuring } from '../../test/featuring';

const billing = billingUnderTest();
const featuring = new Featuring(billing);

const at = (minute) => expect.stringContaining(minute);
const obstacles = async (owner) => (await featuring.offers(owner)).map(({ obstacle }) => obstacle);

// First, while reconciliation has nobody whose row it could change meanwhile.
it('offers each category that has a service, the commonest first, and refuses bad input', async () => {
  const as = await featuring.salon(['domicile', 'institut', 'institut']);
  const body = { scope: 'category', category: 'domicile' };
  await expectBadInputRefused(billing, routes.buyPlacement, { as, body });
  await expectBadInputRefused(billing, routes.listPlacements, { as, query: { page: 1 } });
  expect((await featuring.offers(as)).slice(1, -1)).toMatchObject([
    { category: 'institut', heldUntil: null },
    { category: 'domicile', heldUntil: at('2027-03-01T07:39') },
  ]);
});

it('sells the three offers at their prices, and tells catalogue and the owner', async () => {
  const as = await featuring.salon(['barbier']);
  expect(await featuring.offers(as)).toMatchObject([
    { scope: 'city', listName: 'Lyon', priceCents: 2900, placesLeft: 5, obstacle: null },
    { scope: 'category', listName: 'Barbiers', priceCents: 4900, placesLeft: 5, obstacle: null },
    { scope: 'home', priceCents: 9900, placesLeft: 6, obstacle: null },
  ]);
  for (const scope of ['city', 'category', 'home']) await featuring.buy(as, scope);

  const { offers, justPaid } = await billing.ok(routes.listPlacementOffers, { as });
  expect(offers.map(({ placesLeft }) => placesLeft)).toEqual([4, 4, 5]);
  const [home, category] = await featuring.placements(as);
  expect(justPaid).toEqual(home);
  const period = { startsAt: at('2027-03-01T07:00'), endsAt: at('2027-04-01T06:00') };
  expect(await billing.published('billing.placement.changed', category.id)).toMatchObject([
    { state: { providerId: as.providerId, scope: 'category', target: 'barbier', ...period } },
  ]);
  const amounts = (await billing.payments(as)).map(({ amountCents }) => amountCents);
  expect(amounts.sort()).toEqual([2900, 4900, 9900]);
  expect(await billing.notices(as)).toMatchObject(Array(3).fill({ kind: 'placement-started' }));
});

it('makes one payment and one month of a 29 € event that arrives twice at once', async () => {
  const owner = await featuring.salon();
  billing.stripe.misbehave({ eventCopies: 2 });
  // This fails unless every copy is answered 2xx.
  await featuring.buy(owner);
  expect(await billing.payments(owner)).toMatchObject([{ amountCents: 2900, status: 'paid' }]);
  const placements = await featuring.placements(owner);
  expect(placements).toMatchObject([{ period: { endsAt: at('2027-04-01') } }]);
  expect(await billing.published('billing.placement.changed', placements[0].id)).toHaveLength(1);
  expect(await billing.notices(owner)).toHaveLength(1);
});

it('ends on 28 February a month bought on 31 January', async () => {
  billing.setClock('2027-01-31T10:00:00Z');
  const owner = await featuring.salon();
  await featuring.buy(owner);
  expect(await featuring.placements(owner)).toMatchObject([
    { status: 'running', period: { endsAt: at('2027-02-28T10:00') } },
  ]);
  billing.setClock('2027-02-28T10:01:00Z');
  expect(await featuring.placements(owner)).toMatchObject([{ status: 'ended' }]);
  expect(await featuring.cityOffer(owner)).toMatchObject({ placesLeft: 5, featuredUntil: null });
});

it('extends from the current end, even in a full list', async () => {
  const owner = await featuring.salon();
  await featuring.occupy(4);
  await featuring.buy(owner);
  billing.setClock('2027-03-05T12:00:00Z');
  await featuring.buy(owner);
  const [second, first] = await featuring.placements(owner);
  expect(second).toMatchObject({
    status: 'upcoming',
    period: { startsAt: first.period.endsAt, endsAt: at('2027-05-01T06:00') },
  });
  expect(await featuring.cityOffer(owner)).toMatchObject({
    placesLeft: 0,
    obstacle: null,
    featuredUntil: second.period.endsAt,
  });
});

it('grants nothing for a return without a payment, or a price from the browser', async () => {
  const as = await featuring.salon();
  const { body } = await featuring.tryCheckout(as, { scope: 'city', priceCents: 50 });
  expect(await billing.pay(body.url, 'declined')).toBeNull();
  await billing.ok(subscriptionRoutes.confirmPayments, { as });
  expect((await billing.ok(routes.listPlacementOffers, { as })).justPaid).toBeNull();
  expect(await featuring.placements(as)).toEqual([]);
  expect(await billing.pay(body.url)).toContain('tab=mise-en-avant&payment=success');
  expect(await billing.payments(as)).toMatchObject([{ amountCents: 2900 }]);
});

it('sells only to a listed establishment, with a published service that fits', async () => {
  const owner = await featuring.salon([]);
  const serviceId = randomUUID();
  const refusal = async (body) => (await featuring.tryCheckout(owner, body)).code;
  await featuring.publish(owner, { category: 'institut', status: 'draft' }, serviceId);
  expect(await obstacles(owner)).toEqual(Array(3).fill('no_service'));
  expect(await refusal({ scope: 'home' })).toBe('cannot_be_featured');

  await featuring.publish(owner, { category: null }, serviceId);
  await featuring.announce(owner, { communeCode: null });
  expect(await obstacles(owner)).toEqual(['no_city', 'no_category', null]);
  expect(await refusal({ scope: 'city' })).toBe('cannot_be_featured');

  await featuring.publish(owner, { category: 'institut' }, serviceId);
  expect(await refusal({ scope: 'category', category: 'coiffure' })).toBe('cannot_be_featured');

  await featuring.announce(owner, { listed: false });
  expect(await obstacles(owner)).toEqual(Array(3).fill('unlisted'));
  expect(await refusal({ scope: 'category' })).toBe('cannot_be_featured');
});
