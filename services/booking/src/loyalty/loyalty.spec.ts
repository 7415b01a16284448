import { loyaltyRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import { openFile } from '../../test/client-file';
import { openProgramme } from '../../test/programme';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

// What compares the whole database comes first, before any sweep has work to do.
it('refuses bad input, and stores nothing', async () => {
  const salon = await openProgramme(booking, { threshold: 10 });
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
    const salon = await openProgramme(booking);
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
    const salon = await openProgramme(booking);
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
    const salon = await openProgramme(booking, { pointsPerAmount: 2 });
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
    const salon = await openProgramme(booking, {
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

it('is closed to another salon, and its rules and amounts to staff', async () => {
  const [salon, rival] = [
    await openProgramme(booking, { threshold: 10 }),
    await openProgramme(booking),
  ];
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
