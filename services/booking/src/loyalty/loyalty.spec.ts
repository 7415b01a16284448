import { deskRoutes, loyaltyRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { announceAccount, openFile } from '../../test/client-file';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

async function openProgramme(rules = {}) {
  const salon = await openFile(booking);
  const setRules = (body) => salon.attempt(routes.updateLoyaltyProgramme, { body });
  await setRules({ enabled: true, ...rules });
  return {
    ...salon,
    setRules,
    zoe: await salon.add(),
    card: ({ id }) => salon.ask(routes.getLoyaltyCard, { params: { id } }),
    bonus: ({ id }, key?: string) =>
      salon.attempt(routes.giveLoyaltyBonus, {
        params: { id },
        headers: key ? { 'idempotency-key': key } : {},
      }),
    redeem: ({ id, version }) =>
      salon.attempt(routes.redeemLoyaltyReward, {
        params: { id },
        body: { expectedVersion: version },
      }),
    reprice: async ({ id }, priceCents: number) => {
      const { version } = await salon.read({ id });
      const body = { priceCents, expectedVersion: version };
      return salon.ask(deskRoutes.editDeskBooking, { params: { id }, body });
    },
  };
}

// What compares the whole database comes first, before any sweep has work to do.
it('refuses bad input, and stores nothing', async () => {
  const salon = await openProgramme({ threshold: 10 });
  const { client: as } = await salon.book('03-09 10:00');
  const params = { id: (await salon.records(as.username.slice(0, 4)))[0].id };
  const rules = { ...(await salon.ask(routes.getLoyaltyProgramme)), perks: ['birthday_gifts'] };

  for (const [route, request] of [
    [routes.updateLoyaltyProgramme, { body: rules }],
    [routes.listLoyaltyCards, { query: { search: 'zoe', page: 1 } }],
    [routes.getLoyaltyCard, { params }],
    [routes.giveLoyaltyBonus, { params }],
    [routes.redeemLoyaltyReward, { params, body: { expectedVersion: 1 } }],
    [routes.listOwnLoyaltyCards, { as, query: { page: 1 } }],
    [routes.getOwnLoyaltyCard, { as, params }],
  ]) {
    await expectBadInputRefused(booking, route, { as: salon.owner, ...request });
  }
});

describe('the rules', () => {
  it('are off by default, and nothing is earned or given then', async () => {
    const salon = await openFile(booking);
    expect(await salon.ask(routes.getLoyaltyProgramme)).toEqual({
      enabled: false,
      type: 'points',
      pointsPerAmount: 1,
      pointsPerVisit: 10,
      threshold: 100,
      reward: { type: 'discount', value: 10 },
      perks: [],
    });
    const zoe = await salon.add();
    await salon.visit(zoe);
    const bonus = await salon.attempt(routes.giveLoyaltyBonus, { params: { id: zoe.id } });
    expect(bonus.code).toBe('loyalty_disabled');
    expect((await salon.ask(routes.listLoyaltyCards)).total).toBe(0);
  });

  it('keep within their bounds', async () => {
    const salon = await openProgramme();
    const discount = (value) => ({ reward: { type: 'discount', value } });
    for (const [field, body] of [
      ...[0, 0.09, 0.15, 100.1].map((rate) => ['pointsPerAmount', { pointsPerAmount: rate }]),
      ...[0, 1.5].map((points) => ['pointsPerVisit', { pointsPerVisit: points }]),
      ...[0, 1.5].map((threshold) => ['threshold', { threshold }]),
      ...[0, 101].map((value) => ['reward.value', discount(value)]),
    ]) {
      expect(Object.keys((await salon.setRules(body)).body.errors)).toEqual([field]);
    }
    const least = { pointsPerAmount: 0.1, pointsPerVisit: 1, threshold: 1 };
    for (const reward of [
      discount(1).reward,
      discount(100).reward,
      { type: 'free_service', value: 10 },
      { type: 'gift', value: 10 },
    ]) {
      await salon.setRules({ ...least, reward });
      expect(await salon.ask(routes.getLoyaltyProgramme)).toMatchObject({
        enabled: true,
        ...least,
        reward,
      });
    }
  });
});

describe('a visit', () => {
  it('earns once, is taken back when undone, and earns again', async () => {
    const salon = await openProgramme();
    const visit = await salon.visit(salon.zoe, 2850);
    await salon.setStatus(visit, 'completed');
    const earned = { points: 28, visits: 1, totalSpentCents: 2850, tier: 'bronze' };
    expect(await salon.card(salon.zoe)).toMatchObject({ ...earned, version: 1 });

    await salon.setStatus(visit, 'no_show');
    await salon.setStatus(visit, 'confirmed');
    expect(await salon.card(salon.zoe)).toMatchObject({ points: 0, visits: 0, totalSpentCents: 0 });
    await salon.setStatus(visit, 'completed');
    expect(await salon.card(salon.zoe)).toMatchObject({
      ...earned,
      transactions: [
        { type: 'earn', pointsChange: 28, description: 'Visite du 9 mars 2027' },
        { type: 'adjustment', pointsChange: -28 },
        { type: 'earn', pointsChange: 28 },
      ],
    });
  });

  it('is settled under its own rules when its price is edited, whatever they have become', async () => {
    const salon = await openProgramme({ pointsPerAmount: 2 });
    const visit = await salon.visit(salon.zoe, 3000);
    await salon.setRules({ enabled: false, pointsPerAmount: 50 });
    const unearned = await salon.visit(salon.zoe, 3000);
    await salon.reprice(visit, 4500);
    expect(await salon.card(salon.zoe)).toMatchObject({
      points: 90,
      visits: 1,
      totalSpentCents: 4500,
    });

    await salon.setRules({ enabled: true });
    await salon.reprice(unearned, 9000);
    await salon.setStatus(unearned, 'cancelled');
    await salon.setStatus(visit, 'cancelled');
    expect(await salon.card(salon.zoe)).toMatchObject({
      points: 0,
      visits: 0,
      totalSpentCents: 0,
      version: 3,
    });
  });

  it('gets the bonus of the tier held before it, and the perks that the salon offers', async () => {
    const salon = await openProgramme({
      type: 'visits',
      perks: ['birthday_gifts', 'priority_appointments'],
    });
    const steps = [];
    for (const price of [100_00, 100_00, 301_00, 499_00, 1_00]) {
      await salon.visit(salon.zoe, price);
      const { points, tier, perks } = await salon.card(salon.zoe);
      steps.push([points, tier, perks.length]);
    }
    expect(steps).toEqual([
      [10, 'bronze', 0],
      [20, 'silver', 1],
      [31, 'gold', 2],
      [43, 'platinum', 2],
      [55, 'platinum', 2],
    ]);
  });
});

describe('a card', () => {
  it('takes a bonus of 10, spends the threshold, and owes points that are undone once spent', async () => {
    const salon = await openProgramme({ threshold: 30 });
    const visit = await salon.visit(salon.zoe, 2800);
    expect((await salon.redeem(await salon.card(salon.zoe))).code).toBe('not_enough_points');
    const { body: card } = await salon.bonus(salon.zoe);
    await salon.setRules({ enabled: false });

    const { body: spent } = await salon.redeem(card);
    expect(spent.points).toBe(8);
    expect(spent.transactions.slice(0, 2)).toMatchObject([
      { type: 'redeem', pointsChange: -30, description: 'Récompense utilisée' },
      { type: 'bonus', pointsChange: 10, description: 'Points bonus' },
    ]);
    await salon.setStatus(visit, 'cancelled');
    expect((await salon.card(salon.zoe)).points).toBe(-20);
  });

  it('shows its latest 20 transactions, and is listed and searched', async () => {
    const salon = await openProgramme();
    for (let count = 0; count < 20; count++) await salon.bonus(salon.zoe);
    await salon.redeem(await salon.card(salon.zoe));
    await salon.visit(await salon.add({ firstName: 'Inès' }));
    await salon.add({ firstName: 'Marc' });

    const { transactions, points } = await salon.card(salon.zoe);
    expect([points, transactions.length, transactions[0].type]).toEqual([100, 20, 'redeem']);
    const list = async (query = {}) =>
      (await salon.ask(routes.listLoyaltyCards, { query })).items.map(({ holder, points }) => [
        holder.firstName,
        points,
      ]);
    expect(await list()).toEqual([
      ['Inès', 28],
      ['Zoé', 100],
    ]);
    expect(await list({ search: 'zoe' })).toEqual([['Zoé', 100]]);
  });

  itOnPostgres('is spent once by simultaneous redemptions, even with enough for both', async () => {
    const salon = await openProgramme();
    await salon.visit(salon.zoe, 250_00);
    const card = await salon.card(salon.zoe);
    const replies = await Promise.all([1, 2, 3, 4].map(() => salon.redeem(card)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await salon.card(salon.zoe)).points).toBe(150);
  });

  it('gets a retried bonus once', async () => {
    const salon = await openProgramme();
    const replies = await Promise.all([1, 2, 3].map(() => salon.bonus(salon.zoe, 'first')));
    expect(replies.map(({ body }) => body.points)).toEqual([10, 10, 10]);
    expect((await salon.bonus(salon.zoe, 'second')).body.points).toBe(20);
  });

  it('equals its ledger after any operations, and keeps only bonuses and rewards once all is undone', async () => {
    const operation = fc.record({
      kind: fc.constantFrom(
        'visit',
        'visit',
        'status',
        'status',
        'price',
        'bonus',
        'redeem',
        'rules',
        'merge',
      ),
      pick: fc.nat(50),
      cents: fc.integer({ min: 0, max: 400_00 }),
    });
    const play = async (operations) => {
      const salon = await openProgramme({ threshold: 25 });
      const clients = [salon.zoe, await salon.add(), await salon.add()];
      const visits = [await salon.visit(salon.zoe)];
      let byHand = 0;
      const totals = async () => {
        const rows = await booking.sql(
          `SELECT ARRAY[c.points, c.visits, c.spent_cents]::int[] AS card,
             (SELECT ARRAY[sum(points), sum(visits), sum(spent_cents)]::int[]
              FROM booking.loyalty_transaction WHERE card_id = c.id) AS ledger
           FROM booking.loyalty_card c WHERE c.id = ANY ($1)`,
          [clients.map(({ id }) => id)],
        );
        for (const { card, ledger } of rows) expect(card).toEqual(ledger);
        return [0, 1, 2].map((column) => rows.reduce((sum, { card }) => sum + card[column], 0));
      };
      for (const { kind, pick, cents } of operations) {
        const [client, visit] = [clients[pick % clients.length], visits[pick % visits.length]];
        if (kind === 'visit') visits.push(await salon.visit(client, cents));
        if (kind === 'status')
          await salon.setStatus(visit, ['completed', 'confirmed', 'no_show'][cents % 3]);
        if (kind === 'price') await salon.reprice(visit, cents);
        if (kind === 'bonus' && (await salon.bonus(client)).status === 200) byHand += 10;
        if (kind === 'redeem' && (await salon.redeem(await salon.card(client))).status === 200)
          byHand -= 25;
        if (kind === 'rules') {
          await salon.setRules({
            enabled: pick % 4 > 0,
            type: cents % 2 ? 'points' : 'visits',
            pointsPerAmount: (pick + 1) / 10,
          });
        }
        if (kind === 'merge' && clients.length > 1) {
          const [other] = clients.splice(pick % clients.length, 1);
          expect((await salon.merge(clients[0], other)).status).toBe(200);
        }
        await totals();
      }
      for (const visit of visits) await salon.setStatus(visit, 'cancelled');
      expect(await totals()).toEqual([byHand, 0, 0]);
    };
    const operations = fc.array(operation, { minLength: 25, maxLength: 25 });
    await fc.assert(fc.asyncProperty(operations, play), {
      seed: 11,
      numRuns: 5,
      endOnFailure: true,
    });
  });
});

it('shows a client their own cards and their relatives’, and nobody else’s', async () => {
  const [salon, other] = [
    await openProgramme(),
    await openProgramme({ reward: { type: 'gift', value: 10 } }),
  ];
  const as = await booking.tokens.user();
  await salon.setStatus(
    await salon.book('03-09 10:00', { as, bookedFor: { firstName: 'Léo' } }),
    'completed',
  );
  const mine = await other.add({
    firstName: 'Zoé',
    lastName: 'la bavarde',
    email: 'zoe@example.org',
  });
  await other.visit(mine, 4000);
  await other.visit(other.zoe);
  const read = ({ id }) => booking.call(routes.getOwnLoyaltyCard, { as, params: { id } });
  expect((await read(mine)).code).toBe('card_not_found');

  await announceAccount(booking, as, { firstName: 'Zoé', email: 'zoe@example.org' });
  const cards = await booking.ok(routes.listOwnLoyaltyCards, { as });
  expect(cards).toMatchObject({
    total: 2,
    items: [
      {
        provider: { id: other.id, name: 'Salon d’essai' },
        relativeName: null,
        points: 40,
        programme: { reward: { type: 'gift' } },
      },
      { provider: { id: salon.id }, relativeName: 'Léo', points: 28 },
    ],
  });
  expect(JSON.stringify(cards)).not.toContain('bavarde');
  expect((await read(mine)).body.transactions).toMatchObject([{ type: 'earn', pointsChange: 40 }]);
  expect((await read(other.zoe)).code).toBe('card_not_found');
});

it('is closed to another salon, and its rules and amounts to staff', async () => {
  const [salon, rival] = [await openProgramme({ threshold: 10 }), await openProgramme()];
  await salon.visit(salon.zoe);
  const as = await booking.tokens.professional(salon.owner);
  const params = { id: salon.zoe.id };

  for (const route of [
    routes.getLoyaltyCard,
    routes.giveLoyaltyBonus,
    routes.redeemLoyaltyReward,
  ]) {
    const request = { params, body: route.body && { expectedVersion: 2 } };
    expect((await rival.attempt(route, request)).code).toBe('client_not_found');
    expect((await booking.ok(route, { ...request, as })).totalSpentCents).toBeNull();
  }
  for (const route of [routes.listLoyaltyCards, routes.updateLoyaltyProgramme]) {
    expect((await booking.call(route, { as, body: route.body && {} })).status).toBe(403);
  }
  expect((await rival.ask(routes.listLoyaltyCards)).total).toBe(0);
  expect((await rival.ask(routes.getLoyaltyProgramme)).threshold).toBe(100);
});
