import {
  catalogueRoutes,
  deletionImpactRoutes,
  favouriteRoutes,
  photoRoutes,
} from '@belle-heure/contracts';
import { eventually, TEST_START } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';
import { plain } from '../../test/pictures';
import { visitsAt } from '../../test/visits';
import { UnusedPhotosSweep } from '../photos/unused-photos.sweep';

const { catalogue, signUp, setStanding, openSalon, publish, search } = catalogueUnderTest();
const { book, review, tryReview, reviewsOf } = visitsAt(catalogue);

const found = async ({ providerId: provider }) => (await search({ provider })).total;
const own = (as) => catalogue.ok(catalogueRoutes.getOwnEstablishment, { as });

function suspend({ accountId: id, providerId, username }, suspended: boolean, version: number) {
  const names = { username, email: `${username}@test.example`, firstName: null, lastName: null };
  const profile = { ...names, role: 'professional', phone: null, emailVerified: true };
  const state = { ...profile, createdAt: TEST_START, suspended, ownedProviderId: providerId };
  return catalogue.receive('identity.account.changed', { id, version, state });
}

it('hides an establishment while its owner is suspended, whatever comes late or is paid', async () => {
  const owner = await openSalon();
  await publish(owner);
  await suspend(owner, true, 2);
  await suspend(owner, false, 1);
  await setStanding(owner, 'good', 2);
  expect(await found(owner)).toBe(0);
  expect(await own(owner)).toMatchObject({ listed: false, suspended: true });

  await suspend(owner, false, 3);
  await suspend(owner, true, 2);
  expect(await found(owner)).toBe(1);
  await suspend(owner, true, 4);
  await setStanding(owner, 'lapsed', 3);
  await suspend(owner, false, 5);
  expect(await own(owner)).toMatchObject({ listed: false, suspended: false });
});

it('keeps only the name and town of a closed establishment, and leaves the others alone', async () => {
  const address = { street: '9 quai des Adieux', postcode: '69002', city: 'Lyon' };
  const details = { phone: '+33639984242', email: 'ysaline@test.example', siret: '12345678200010' };
  const [owner, neighbour] = [await openSalon({ address, ...details }), await openSalon()];
  const { providerId, accountId } = owner;
  const cut = await publish(owner, { location: 'Au fond de la cour' });
  const [visit, unreviewed] = [
    await book(owner, [cut], { name: { firstName: 'Tugdual' } }),
    await book(owner, [cut]),
  ];
  await review(visit, { comment: 'Frange ratée' });
  await review(await book(neighbour, [await publish(neighbour)]));
  await catalogue.ok(favouriteRoutes.addFavourite, { as: visit.client, params: { id: cut.id } });
  const file = await plain(40, 30).png().toBuffer();
  const photo = await catalogue.ok(photoRoutes.addGalleryPhoto, { as: owner, file });
  const as = await catalogue.tokens.user({ role: 'admin' });
  const impact = { as, params: { id: accountId }, query: { providerId } };
  expect(await catalogue.ok(deletionImpactRoutes.catalogue, impact)).toEqual({
    ownReviews: 0,
    reviews: 1,
    services: 1,
  });

  await catalogue.closeEstablishment(owner);
  await setStanding(owner, 'good', 2);
  await catalogue.running.app.get(UnusedPhotosSweep).run();

  const gone = [address.street, ...Object.values(details), 'fond de la cour', 'Tugdual', 'Frange'];
  expect(await catalogue.traces(...gone, cut.id, photo.id)).toEqual([]);
  expect(
    (await catalogue.published('catalogue.establishment.changed', providerId)).at(-1).state,
  ).toMatchObject({
    name: 'Salon d’essai',
    address: { street: null, city: 'Lyon' },
    position: null,
    listed: false,
    closed: true,
  });
  expect((await catalogue.published('catalogue.service.changed', cut.id)).at(-1).state).toBeNull();
  expect((await tryReview(unreviewed)).status).toBe(404);
  expect([await found(owner), await found(neighbour), (await reviewsOf(neighbour)).total]).toEqual([
    0, 1, 1,
  ]);

  await visit.tell({ status: 'no_show' });
  catalogue.setClock('2027-03-01T07:01:00Z');
  await eventually(async () => expect(await catalogue.traces('Tugdual')).toEqual([]));
});

it('never opens an establishment whose closure is heard of before its sign-up', async () => {
  const owner = await catalogue.tokens.professional();
  await catalogue.closeEstablishment(owner);
  await setStanding(owner, 'good');
  await signUp(owner, { name: 'Salon fantôme' });
  expect(await catalogue.traces('Salon fantôme')).toEqual([]);
});
