import { placementRoutes as routes, subscriptionRoutes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { itOnPostgres } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { Featuring } from '../../test/featuring';

const billing = billingUnderTest();
const featuring = new Featuring(billing);
const AFTER_THE_HOLD = '2027-03-01T07:45:00Z';

const placesLeft = async (owner) => (await featuring.cityOffer(owner)).placesLeft;
const confirm = (as) => billing.ok(subscriptionRoutes.confirmPayments, { as });

/** Stripe takes the money, and billing cannot hear of it until Stripe behaves again. */
async function payUnheard(owner) {
  const url = await featuring.checkout(owner);
  billing.stripe.misbehave({ dropEvents: true, down: true });
  await payCheckout(url);
}

itOnPostgres('lets one of two reach payment for a city’s last place', async () => {
  const rivals = await Promise.all([featuring.salon(), featuring.salon()]);
  await featuring.occupy(4);
  const replies = await Promise.all(rivals.map((owner) => featuring.tryCheckout(owner)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  const loser = replies.findIndex(({ status }) => status === 409);
  expect(replies[loser].body).toMatchObject({
    code: 'placements_full',
    detail: expect.stringMatching(/se libérer le lundi 1er mars à 8\sh\s39/),
    freesAt: expect.stringContaining('2027-03-01T07:39'),
  });

  await billing.pay(replies[1 - loser].body.url);
  expect(await featuring.cityOffer(rivals[loser])).toMatchObject({
    obstacle: 'full',
    freesAt: '2027-03-10T13:30:00.000Z',
  });
  billing.setClock('2027-03-10T13:30:01Z');
  expect((await featuring.tryCheckout(rivals[loser])).status).toBe(201);
});

it('gives the place back when its owner cancels, and closes the page', async () => {
  const [as, other] = await Promise.all([featuring.salon(), featuring.salon()]);
  const url = await featuring.checkout(as);
  await billing.ok(routes.releasePlacements, { as: other });
  expect(await placesLeft(other)).toBe(4);
  await billing.ok(routes.releasePlacements, { as });
  expect(await placesLeft(other)).toBe(5);
  await expect(payCheckout(url)).rejects.toThrow('cannot be paid');
});

it('gives it back when the hold ends, with no word from Stripe', async () => {
  const owner = await featuring.salon();
  await featuring.checkout(owner);
  billing.stripe.misbehave({ dropEvents: true, down: true });
  billing.setClock(AFTER_THE_HOLD);
  expect(await featuring.cityOffer(owner)).toMatchObject({ placesLeft: 5, heldUntil: null });
});

it('holds nothing when Stripe is down', async () => {
  const owner = await featuring.salon();
  billing.stripe.misbehave({ down: true });
  expect((await featuring.tryCheckout(owner)).body).toMatchObject({
    code: 'payment_unavailable',
    detail: 'Erreur lors de la création du paiement. Veuillez réessayer.',
  });
  expect(await placesLeft(owner)).toBe(5);
});

it('holds one place for an establishment, whose latest page alone can be paid', async () => {
  const owner = await featuring.salon();
  const first = await featuring.checkout(owner);
  await featuring.checkout(owner, 'home');
  expect(await placesLeft(owner)).toBe(5);
  await expect(payCheckout(first)).rejects.toThrow('cannot be paid');
});

it('asks for no second payment from someone whose first had not been heard of', async () => {
  const owner = await featuring.salon();
  await payUnheard(owner);
  billing.stripe.misbehave({ dropEvents: true });
  expect((await featuring.tryCheckout(owner)).code).toBe('already_paid');
  expect(await featuring.placements(owner)).toMatchObject([{ status: 'running' }]);
  expect(await featuring.cityOffer(owner)).toMatchObject({ heldUntil: null });
});

describe('a payment heard of after its hold', () => {
  it('gets its whole month if there is room', async () => {
    const owner = await featuring.salon();
    await payUnheard(owner);
    billing.setClock(AFTER_THE_HOLD);
    billing.stripe.misbehave();
    await confirm(owner);
    expect(await featuring.placements(owner)).toMatchObject([
      { status: 'running', period: { endsAt: expect.stringContaining('2027-04-01T06:45') } },
    ]);
  });

  it('is refunded, once, if the place has gone', async () => {
    const owner = await featuring.salon();
    await payUnheard(owner);
    billing.setClock(AFTER_THE_HOLD);
    await featuring.occupy(5);
    billing.stripe.misbehave();
    await Promise.all([confirm(owner), confirm(owner)]);
    await billing.stripe.delivered();

    const placements = await featuring.placements(owner);
    expect(placements).toMatchObject([{ status: 'refunded', period: null }]);
    expect(await billing.published('billing.placement.changed', placements[0].id)).toEqual([]);
    expect(await billing.payments(owner)).toMatchObject([{ refundedCents: 2900 }]);
    expect(await billing.notices(owner)).toMatchObject([
      { kind: 'placement-refunded', amountCents: 2900 },
    ]);
  });
});
