import { auditRoutes, reviewReportRoutes as routes, reviewRoutes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';
import { visitsAt } from '../../test/visits';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const { book, review, tryReview, reviewsOf } = visitsAt(catalogue);
const REASON = 'Propos injurieux.';

let admin, salon, cut, visit, bad, reader, word;

const report = (as) =>
  catalogue.call(reviewRoutes.reportReview, {
    as,
    params: { id: bad.id },
    body: { reason: 'abusive' },
  });
const reports = async (query = {}) =>
  (
    await catalogue.ok(routes.listReviewReports, {
      as: admin,
      query: { search: `ehonte ${word}`, ...query },
    })
  ).items;
const decide = ({ id }, outcome) =>
  catalogue.call(routes.decideReviewReport, {
    as: admin,
    params: { id },
    body: { outcome, reason: REASON },
  });
const toldOf = ({ id }) => catalogue.published('catalogue.report.decided', id);
const told = async () => (await Promise.all((await reports()).map(toldOf))).flat();
const logOf = async ({ id: targetId }) =>
  (await catalogue.ok(auditRoutes.catalogue, { as: admin, query: { targetId } })).items;

beforeEach(async () => {
  [admin, reader] = [await catalogue.tokens.user({ role: 'admin' }), await catalogue.tokens.user()];
  salon = await openSalon();
  cut = await publish(salon);
  visit = await book(salon, [cut]);
  word = randomUUID();
  bad = await review(visit, { stars: 1, comment: `Éhonté ${word}` });
  await report(salon);
  await report(reader);
});

it('removes a review once, counts the ratings again, and settles all its reports', async () => {
  const good = await review(await book(salon, [cut]), { stars: 5 });
  const both = await reports({ status: 'open' });
  const replies = await Promise.all(both.map((each) => decide(each, 'upheld')));
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);

  expect(await reviewsOf(salon)).toMatchObject({
    items: [{ id: good.id }],
    countByStars: [0, 0, 0, 0, 1],
  });
  for (const [table, id] of [
    ['establishment', salon.providerId],
    ['service', cut.id],
  ]) {
    const rating = `SELECT rating_sum, rating_count FROM catalogue.${table} WHERE id = $1`;
    expect(await catalogue.sql(rating, [id])).toEqual([{ rating_sum: 5, rating_count: 1 }]);
  }
  const settled = { status: 'upheld', removed: true, decisionReason: REASON };
  expect(await reports()).toMatchObject([settled, settled]);
  const news = await told();
  const decision = { upheld: true, reason: REASON, authorId: visit.client.accountId };
  expect(news).toMatchObject([decision, decision]);
  expect(news.map(({ reporter }) => reporter)).toEqual(
    expect.arrayContaining([{ providerId: salon.providerId }, { accountId: reader.accountId }]),
  );
  expect((await Promise.all(both.map(logOf))).flat()).toMatchObject([
    { action: 'review.removed', reason: REASON },
  ]);
});

it('shows a removed review to its author alone, who cannot write another', async () => {
  await decide((await reports())[0], 'upheld');
  const own = { as: visit.client, query: { bookingIds: visit.id } };
  expect((await catalogue.ok(reviewRoutes.listOwnReviews, own)).items).toMatchObject([
    { removalReason: REASON },
  ]);
  expect((await tryReview(visit, {})).code).toBe('already_reviewed');
  expect((await report(await catalogue.tokens.user())).code).toBe('review_not_found');
  const reply = { as: salon, params: { id: bad.id }, body: { text: 'Merci' } };
  expect((await catalogue.call(reviewRoutes.replyToReview, reply)).code).toBe('review_not_found');

  await catalogue.deleteAccount(visit.client);
  expect(JSON.stringify(await catalogue.contents())).not.toContain(word);
});

it('dismisses one report, leaving the review and the other report', async () => {
  const theirs = (await reports()).find(({ byEstablishment }) => byEstablishment);
  await decide(theirs, 'dismissed');
  expect((await decide(theirs, 'upheld')).code).toBe('already_decided');
  expect((await reviewsOf(salon)).total).toBe(1);
  expect(await reports({ status: 'open' })).toMatchObject([{ byEstablishment: false }]);
  expect(await told()).toMatchObject([
    { upheld: false, reporter: { providerId: salon.providerId } },
  ]);
  expect(await logOf(theirs)).toMatchObject([{ action: 'report.dismissed' }]);
});

it('refuses bad input, and stores nothing', async () => {
  const [{ id }] = await reports();
  expect((await decide({ id }, 'open')).status).toBe(400);
  expect((await decide({ id: randomUUID() }, 'upheld')).status).toBe(404);
  for (const [route, request] of [
    [routes.listReviewReports, { query: { search: 'a', status: 'open' } }],
    [routes.decideReviewReport, { params: { id }, body: { outcome: 'upheld', reason: REASON } }],
  ]) {
    await expectBadInputRefused(catalogue, route, { as: admin, ...request });
  }
});
