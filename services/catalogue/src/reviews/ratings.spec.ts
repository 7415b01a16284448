import { catalogueRoutes } from '@belle-heure/contracts';
import { itOnPostgres } from '@belle-heure/testing';
import fc from 'fast-check';
import { catalogueUnderTest } from '../../test/catalogue';
import { visitsAt } from '../../test/visits';

const { catalogue, openSalon, publish, search } = catalogueUnderTest();
const { book, review, tryReview, reviewsOf } = visitsAt(catalogue);

function realRating(reviews) {
  const sum = reviews.reduce((total, { stars }) => total + stars, 0);
  const count = reviews.length;
  return { count, average: count === 0 ? 0 : Math.round((100 * sum) / count) / 100 };
}

async function expectRealRatings(salon, services, reviews) {
  const overall = realRating(reviews);
  expect((await reviewsOf(salon)).rating).toEqual(overall);
  const { items } = await search({ provider: salon.providerId });
  for (const service of services) {
    const rating = realRating(reviews.filter(({ booked }) => booked.includes(service)));
    const expected = { rating, provider: { rating: overall } };
    const params = { id: service.id };
    expect(await catalogue.ok(catalogueRoutes.getService, { params })).toMatchObject(expected);
    expect(items.find(({ id }) => id === service.id)).toMatchObject(expected);
  }
}

const VISITS = 3;
const menus = fc.array(fc.subarray([0, 1], { minLength: 1 }), {
  minLength: VISITS,
  maxLength: VISITS,
});
const steps = fc.array(
  fc.record({
    rank: fc.nat(VISITS - 1),
    action: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom('completed', 'no_show')),
  }),
  { minLength: 10, maxLength: 14 },
);

it('shows the real mean everywhere, after any run of reviews and status changes', async () => {
  const property = fc.asyncProperty(menus, steps, async (choices, run) => {
    const salon = await openSalon();
    const services = [await publish(salon), await publish(salon)];
    const visits = [];
    for (const choice of choices) {
      const booked = choice.map((index) => services[index]);
      visits.push({ ...(await book(salon, booked)), booked, completed: true, stars: 0 });
    }
    for (const { rank, action } of run) {
      const visit = visits[rank];
      if (typeof action === 'string') {
        await visit.tell({ status: action });
        visit.completed = action === 'completed';
      } else {
        const allowed = visit.completed && visit.stars === 0;
        const { status } = await tryReview(visit, { stars: action });
        expect(status).toBe(allowed ? 201 : 409);
        if (allowed) visit.stars = action;
      }
      const counted = visits.filter(({ stars }) => stars > 0);
      await expectRealRatings(salon, services, counted);
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 6 });
}, 120_000);

itOnPostgres('misses none of the reviews that are written at the same moment', async () => {
  const salon = await openSalon();
  const booked = [await publish(salon)];
  const visits = await Promise.all(
    [5, 4, 1, 3, 5, 2, 4, 4].map(async (stars) => ({
      ...(await book(salon, booked)),
      booked,
      stars,
    })),
  );
  await Promise.all(visits.map((visit) => review(visit, { stars: visit.stars })));
  await expectRealRatings(salon, booked, visits);
});
