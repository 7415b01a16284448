import { catalogueRoutes } from '@belle-heure/contracts';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish, search } = catalogueUnderTest();

const SIRET = '73282932000074';

it('shows the badge for the SIRET that was checked, whatever the order of events', async () => {
  const owner = await openSalon({ siret: SIRET });
  const { providerId: id } = owner;
  await publish(owner);
  const hear = (version, siret) =>
    catalogue.receive('identity.provider-verification.changed', { id, version, state: { siret } });
  const badges = async () => [
    (await catalogue.ok(catalogueRoutes.getEstablishment, { params: { id } })).verified,
    (await search({ provider: id })).items[0].provider.verified,
  ];

  expect(await badges()).toEqual([false, false]);
  await hear(2, null);
  await hear(1, SIRET);
  expect(await badges()).toEqual([false, false]);
  await hear(3, SIRET);
  expect(await badges()).toEqual([true, true]);

  const body = { siret: '00000001800010' };
  await catalogue.ok(catalogueRoutes.updateOwnEstablishment, { as: owner, body });
  expect(await badges()).toEqual([false, false]);
  const events = await catalogue.published('catalogue.establishment.changed', id);
  expect(events.at(-1).state.siret).toBe(body.siret);
});
