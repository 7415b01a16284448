import { loyaltyRoutes as routes } from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { announceAccount } from '../../test/client-file';
import { openProgramme } from '../../test/programme';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

describe('a card', () => {
  it('takes a bonus of 10, spends the threshold, and owes points that are undone once spent', async () => {
    const salon = await openProgramme(booking, { threshold: 30 });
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
    const salon = await openProgramme(booking);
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
    const salon = await openProgramme(booking);
    await salon.visit(salon.zoe, 250_00);
    const card = await salon.card(salon.zoe);
    const replies = await Promise.all([1, 2, 3, 4].map(() => salon.redeem(card)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await salon.card(salon.zoe)).points).toBe(150);
  });

  it('gets a retried bonus once', async () => {
    const salon = await openProgramme(booking);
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
      const salon = await openProgramme(booking, { threshold: 25 });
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
    await openProgramme(booking),
    await openProgramme(booking, { reward: { type: 'gift', value: 10 } }),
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
