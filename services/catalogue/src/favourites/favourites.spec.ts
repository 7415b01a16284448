import { catalogueRoutes, favouriteRoutes as routes, MAX_FAVOURITES } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish } = catalogueUnderTest();

const like = (as, { id }) => catalogue.call(routes.addFavourite, { as, params: { id } });
const idsOf = async (as) => (await catalogue.ok(routes.listFavouriteIds, { as })).items;

it('lists the caller’s own favourites, latest first, by page', async () => {
  const owner = await openSalon();
  const [as, other] = [await catalogue.tokens.user(), await catalogue.tokens.user()];
  const [cut, colour] = [await publish(owner), await publish(owner, { title: 'Couleur' })];
  await like(as, cut);
  catalogue.setClock('2027-03-01T08:00:00Z');
  await like(as, colour);

  expect([await idsOf(as), await idsOf(other)]).toEqual([[colour.id, cut.id], []]);
  expect(
    await catalogue.ok(routes.listFavourites, { as, query: { page: 2, pageSize: 1 } }),
  ).toMatchObject({
    items: [{ title: 'Coupe', provider: { id: owner.providerId } }],
    total: 2,
  });
});

it('adds and removes once however often it is asked, for the caller alone', async () => {
  const service = await publish(await openSalon());
  const [as, other] = [await catalogue.tokens.user(), await catalogue.tokens.user()];
  const replies = await Promise.all([as, as, as, other].map((user) => like(user, service)));
  expect(replies.map(({ status }) => status)).toEqual([204, 204, 204, 204]);
  expect(await idsOf(as)).toEqual([service.id]);

  await catalogue.ok(routes.removeFavourite, { as, params: service });
  await catalogue.ok(routes.removeFavourite, { as, params: service });
  expect([await idsOf(as), await idsOf(other)]).toEqual([[], [service.id]]);
});

it('hides and refuses a service while it is not published', async () => {
  const owner = await openSalon();
  const service = await publish(owner);
  const setStatus = (status) =>
    catalogue.ok(catalogueRoutes.updateService, { as: owner, params: service, body: { status } });
  const as = await catalogue.tokens.user();
  await like(as, service);

  await setStatus('draft');
  expect(await catalogue.ok(routes.listFavourites, { as })).toMatchObject({ items: [], total: 0 });
  expect((await like(as, service)).code).toBe('service_not_found');
  await setStatus('published');
  expect(await idsOf(as)).toEqual([service.id]);
});

it('refuses one favourite too many', async () => {
  const service = await publish(await openSalon());
  const as = await catalogue.tokens.user();
  await catalogue.sql(
    `WITH copies AS (
       INSERT INTO catalogue.service
       SELECT (jsonb_populate_record(s, jsonb_build_object('id', md5(n::text)::uuid))).*
       FROM catalogue.service s, generate_series(1, $3) n WHERE s.id = $2 RETURNING id
     )
     INSERT INTO catalogue.favourite SELECT $1, id, now() FROM copies`,
    [as.accountId, service.id, MAX_FAVOURITES],
  );
  expect((await like(as, service)).code).toBe('too_many_favourites');
});

it('refuses bad input, and stores nothing', async () => {
  const params = { id: (await publish(await openSalon())).id };
  const as = await catalogue.tokens.user();
  await expectBadInputRefused(catalogue, routes.addFavourite, { as, params });
  await expectBadInputRefused(catalogue, routes.listFavourites, { as, query: { page: 1 } });
  await expectBadInputRefused(catalogue, routes.removeFavourite, { as, params });
});
