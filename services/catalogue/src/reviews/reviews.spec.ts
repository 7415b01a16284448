import { reviewRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest } from '../../test/catalogue';
import { visitsAt } from '../../test/visits';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const { book, review, tryReview, reviewsOf } = visitsAt(catalogue);
const refusal = (status, code) => ({ status, body: { code } });

let salon, cut;
beforeEach(async () => {
  salon = await openSalon();
  cut = await publish(salon);
});

describe('writing a review', () => {
  it('publishes it with a first name, an initial and the days in the salon’s zone', async () => {
    const visit = await book(salon, [cut]);
    const { id } = await review(visit, { stars: 4, comment: ' <b>Très bien</b> ' });
    expect((await reviewsOf(salon)).items).toEqual([
      {
        id,
        stars: 4,
        comment: '<b>Très bien</b>',
        author: 'Camille D.',
        avatarId: null,
        services: ['Coupe'],
        visitedOn: '2027-02-20',
        publishedOn: '2027-03-01',
        reply: null,
      },
    ]);
    const stored = await catalogue.sql('SELECT state FROM catalogue.booking_replica');
    expect(JSON.stringify(stored)).not.toMatch(/durand|\+33199005678/);
  });

  it('names nobody when the name is a username or an e-mail address', async () => {
    const as = await catalogue.tokens.user();
    for (const name of [
      { firstName: 'camille', lastName: null },
      { firstName: as.username },
      { firstName: 'camille@test.example' },
    ]) {
      expect(await review(await book(salon, [cut], { as, name }))).toMatchObject({ author: null });
    }
  });

  it('follows the author’s name and avatar, whatever the order of the news', async () => {
    const visit = await book(salon, [cut]);
    await review(visit);
    const avatarId = randomUUID();
    const account = { email: 'z@test.example', username: 'zl', role: 'user', phone: null };
    const signedAfter = async (version, names) => {
      const state = names && { ...account, avatarId, createdAt: '2027-01-01T00:00:00Z', ...names };
      await catalogue.receive('identity.account.changed', {
        id: visit.client.accountId,
        version,
        state,
      });
      return (await reviewsOf(salon)).items[0];
    };
    const [nameless, renamed] = [
      { firstName: null, lastName: null },
      { firstName: 'Zoé', lastName: 'Lœuillet' },
    ];
    expect(await signedAfter(1, nameless)).toMatchObject({ author: 'Camille D.', avatarId });
    expect(await signedAfter(3, renamed)).toMatchObject({ author: 'Zoé L.', avatarId });
    expect(await signedAfter(2, nameless)).toMatchObject({ author: 'Zoé L.' });
    const stored = await catalogue.sql('SELECT state FROM catalogue.author_replica');
    expect(JSON.stringify(stored)).not.toMatch(/Lœuillet|test\.example/);
    expect(await signedAfter(4, null)).toMatchObject({ author: null, avatarId: null });
  });

  it('shows a client their own reviews, and nobody else’s', async () => {
    const [mine, theirs] = [await book(salon, [cut]), await book(salon, [cut])];
    const [given] = [await review(mine), await review(theirs)];
    const query = { bookingIds: `${mine.id},${theirs.id}` };
    const { items } = await catalogue.ok(routes.listOwnReviews, { as: mine.client, query });
    expect(items).toEqual([given]);
  });

  it('is for the client alone, and never for the salon’s own team', async () => {
    const visit = { ...(await book(salon, [cut])), client: await catalogue.tokens.user() };
    expect(await tryReview(visit)).toMatchObject(refusal(404, 'booking_not_found'));
    for (const as of [salon, await catalogue.tokens.professional(salon)]) {
      const own = await book(salon, [cut], { as });
      expect(await tryReview(own)).toMatchObject(refusal(403, 'own_establishment'));
    }
    expect(await reviewsOf(salon)).toMatchObject({ total: 0 });
  });

  it('is refused until catalogue has heard that the visit took place, then accepted once', async () => {
    const visit = await book(salon, [cut], { status: null });
    expect(await tryReview(visit)).toMatchObject(refusal(404, 'booking_not_found'));
    await visit.tell({ status: 'confirmed' });
    expect(await tryReview(visit)).toMatchObject(refusal(409, 'booking_not_completed'));
    await visit.tell({ status: 'completed' });
    await review(visit);
    expect(await tryReview(visit)).toMatchObject(refusal(409, 'already_reviewed'));
  });

  itOnPostgres('keeps one of several sent at once', async () => {
    const visit = await book(salon, [cut]);
    const replies = await Promise.all([1, 2, 3, 4].map((stars) => tryReview(visit, { stars })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
    expect(await reviewsOf(salon)).toMatchObject({ total: 1 });
  });
});

describe('a reviewed booking that changes', () => {
  it('keeps its review when the salon changes its status afterwards', async () => {
    const visit = await book(salon, [cut]);
    const { id } = await review(visit);
    await visit.tell({ status: 'no_show' });
    expect(await reviewsOf(salon)).toMatchObject({ items: [{ id }], rating: { count: 1 } });
  });

  it('loses its author with the account, and its review when it is erased', async () => {
    const visit = await book(salon, [cut]);
    await review(visit);
    await visit.tell({ status: 'completed', client: { ...visit.state.client, accountId: null } });
    expect(await reviewsOf(salon)).toMatchObject({ items: [{ author: null }] });
    await visit.tell(null);
    expect(await reviewsOf(salon)).toMatchObject({ total: 0 });
  });
});

describe('the public list', () => {
  it('is sorted, paged and narrowed to a service', async () => {
    const colour = await publish(salon, { title: 'Couleur' });
    const given = [
      [3, [cut]],
      [5, [cut, colour]],
      [2, [colour]],
    ];
    for (const [day, [stars, services]] of given.entries()) {
      catalogue.setClock(`2027-03-0${day + 1}T10:00:00Z`);
      await review(await book(salon, services), { stars });
    }
    const starsOf = async (query) =>
      (await reviewsOf(salon, query)).items.map(({ stars }) => stars);
    expect(await starsOf({})).toEqual([2, 5, 3]);
    expect(await starsOf({ sort: 'oldest' })).toEqual([3, 5, 2]);
    expect(await starsOf({ sort: 'best' })).toEqual([5, 3, 2]);
    expect(await starsOf({ sort: 'worst', pageSize: 2, page: 2 })).toEqual([5]);
    expect(await reviewsOf(salon, { service: colour.id, pageSize: 1 })).toMatchObject({
      total: 2,
      rating: { average: 3.5, count: 2 },
      countByStars: [0, 1, 0, 0, 1],
    });
  });

  it('is missing for an unlisted establishment, which still reads its own', async () => {
    await review(await book(salon, [cut]));
    const id = salon.providerId;
    await catalogue.sql('UPDATE catalogue.establishment SET listed = false WHERE id = $1', [id]);
    expect(await catalogue.call(routes.listReviews, { params: { id } })).toMatchObject(
      refusal(404, 'establishment_not_found'),
    );
    const received = await catalogue.ok(routes.listReceivedReviews, { as: salon });
    expect(received).toMatchObject({ total: 1 });
  });
});

describe('replies and reports', () => {
  let params;
  beforeEach(async () => {
    params = { id: (await review(await book(salon, [cut]))).id };
  });

  it('lets the salon, and no other, write and rewrite its reply', async () => {
    const reply = (as, text) =>
      catalogue.call(routes.replyToReview, { as, params, body: { text } });
    await reply(salon, 'Merci');
    catalogue.setClock('2027-03-04T10:00:00Z');
    await reply(salon, 'Merci Camille');
    expect(await reply(await openSalon(), 'Non')).toMatchObject(refusal(404, 'review_not_found'));
    expect((await reviewsOf(salon)).items).toMatchObject([
      { reply: { text: 'Merci Camille', writtenOn: '2027-03-04' } },
    ]);
  });

  it('stores one report for each reader and one for the team, and keeps the review', async () => {
    const body = { reason: 'fake', details: 'Jamais venue.' };
    const report = (as) => catalogue.call(routes.reportReview, { as, params, body });
    const received = async () =>
      (await catalogue.ok(routes.listReceivedReviews, { as: salon })).items;
    const reader = await catalogue.tokens.user();

    expect(await report(reader)).toMatchObject({ status: 201 });
    expect(await report(reader)).toMatchObject(refusal(409, 'already_reported'));
    expect(await received()).toMatchObject([{ reported: false }]);
    expect(await report(salon)).toMatchObject({ status: 201 });
    const colleague = await catalogue.tokens.professional(salon);
    expect(await report(colleague)).toMatchObject(refusal(409, 'already_reported'));
    expect(await received()).toMatchObject([{ reported: true }]);

    const stored = 'SELECT reason, details FROM catalogue.review_report WHERE review_id = $1';
    expect(await catalogue.sql(stored, [params.id])).toEqual([body, body]);
    expect(await reviewsOf(salon)).toMatchObject({ total: 1 });
  });

  it('refuses bad input, and stores nothing', async () => {
    const { id: bookingId, client: as } = await book(salon, [cut]);
    for (const stars of [0, 6, 4.5]) {
      const refused = await tryReview({ id: bookingId, client: as }, { stars });
      expect(refused).toMatchObject(refusal(400, 'validation_failed'));
    }
    const query = { service: cut.id, sort: 'best', page: 1 };
    for (const [route, request] of [
      [routes.createReview, { as, body: { bookingId, stars: 4, comment: 'Bien' } }],
      [routes.listOwnReviews, { as, query: { bookingIds: bookingId } }],
      [routes.listReviews, { params: { id: salon.providerId }, query }],
      [routes.listReceivedReviews, { as: salon, query }],
      [routes.replyToReview, { as: salon, params, body: { text: 'Merci' } }],
      [routes.reportReview, { as, params, body: { reason: 'abusive', details: 'Insultant' } }],
    ]) {
      await expectBadInputRefused(catalogue, route, request);
    }
  });
});
