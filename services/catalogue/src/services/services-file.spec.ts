import { catalogueRoutes, serviceSpreadsheetRoutes as routes } from '@belle-heure/contracts';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, openSalon, publish, setStanding } = catalogueUnderTest();

it('exports the menu of a salon whose subscription has lapsed, without what it deleted', async () => {
  const as = await openSalon();
  await publish(await openSalon(), { title: 'Chez un autre' });
  await publish(as, {
    title: '=Couleur',
    priceCents: 6050,
    status: 'draft',
    staffIds: [as.staffId],
  });
  const { id } = await publish(as);
  await catalogue.ok(catalogueRoutes.deleteService, { as, params: { id } });
  await setStanding(as, 'lapsed', 2);

  const lines = async (body?: object) =>
    String(await catalogue.ok(routes.exportServices, { as, body })).split('\r\n');
  expect(await lines({ staff: [{ id: as.staffId, name: 'Camille' }] })).toEqual([
    expect.stringMatching(/^\ufeffPrestation;Description;Prix;/),
    expect.stringMatching(/^'=Couleur;Shampoing compris\.;60,50;30;;;Brouillon;Camille;/),
    '',
  ]);
  expect((await lines())[1]).toContain(as.staffId);
});
