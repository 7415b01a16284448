import { catalogueRoutes, searchRoutes } from '@belle-heure/contracts';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, signUp, setStanding, openSalon, publish, search } = catalogueUnderTest();

const own = (as) => catalogue.ok(catalogueRoutes.getOwnEstablishment, { as });

async function announced({ providerId }) {
  const events = await catalogue.published('catalogue.establishment.changed', providerId);
  return events.sort((a, b) => a.version - b.version).map(({ state }) => state.listed);
}

it('lists a new establishment only once it has subscribed', async () => {
  const owner = await catalogue.tokens.professional();
  await signUp(owner);
  const { id } = await publish(owner);
  expect((await search({ provider: owner.providerId })).items).toEqual([]);
  await setStanding(owner, 'good');
  expect((await search({ provider: owner.providerId })).items).toMatchObject([{ id }]);
  expect(await announced(owner)).toEqual([false, true]);
});

it('hides a lapsed establishment from everyone but its owner, until it recovers', async () => {
  const owner = await openSalon();
  const { id } = await publish(owner);
  const { slug } = await own(owner);
  const provider = owner.providerId;
  const seen = async () => {
    const replies = await Promise.all([
      catalogue.call(catalogueRoutes.getService, { params: { id } }),
      catalogue.call(catalogueRoutes.getEstablishment, { params: { id: provider } }),
      catalogue.call(searchRoutes.getEstablishmentPage, { params: { slug } }),
    ]);
    const { markers } = await catalogue.ok(searchRoutes.listMarkers, { query: { provider } });
    const { total } = await search({ provider });
    return [...replies.map(({ status }) => status), markers.length, total];
  };

  await setStanding(owner, 'grace', 2);
  expect(await seen()).toEqual([200, 200, 200, 1, 1]);
  await setStanding(owner, 'lapsed', 3);
  expect(await seen()).toEqual([404, 404, 404, 0, 0]);
  expect(await own(owner)).toMatchObject({ listed: false });
  expect((await catalogue.ok(catalogueRoutes.listOwnServices, { as: owner })).total).toBe(1);
  await setStanding(owner, 'good', 4);
  expect(await seen()).toEqual([200, 200, 200, 1, 1]);
  expect(await announced(owner)).toEqual([true, false, true]);
});

it('follows the latest standing, whatever comes late or twice', async () => {
  const owner = await catalogue.tokens.professional();
  await setStanding(owner, 'lapsed', 3);
  await setStanding(owner, 'good', 1);
  await signUp(owner);
  await setStanding(owner, 'grace', 2);
  await setStanding(owner, 'good', 4);
  await setStanding(owner, 'good', 4);
  await setStanding(owner, 'lapsed', 3);
  expect(await announced(owner)).toEqual([false, true]);
});

it('lists an establishment whose sign-up and subscription arrive together', async () => {
  const owners = await Promise.all([1, 2, 3, 4].map(() => catalogue.tokens.professional()));
  await Promise.all(owners.flatMap((owner) => [signUp(owner), setStanding(owner, 'good')]));
  for (const owner of owners) expect(await own(owner)).toMatchObject({ listed: true });
});
