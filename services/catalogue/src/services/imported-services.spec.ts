import { catalogueRoutes, newServiceSchema } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest, CUT } from '../../test/catalogue';

const { catalogue, openSalon } = catalogueUnderTest();

async function importing() {
  const owner = await openSalon();
  const service = {
    id: randomUUID(),
    providerId: owner.providerId,
    fields: newServiceSchema.parse(CUT),
  };
  return {
    owner,
    id: service.id,
    receive: (withdrawn: boolean) =>
      catalogue.receive('booking.service.imported', { ...service, withdrawn }),
    menu: async () => (await catalogue.ok(catalogueRoutes.listOwnServices, { as: owner })).items,
  };
}

describe('an imported service', () => {
  it('is added once, and withdrawn for good', async () => {
    const { id, receive, menu } = await importing();
    await receive(false);
    await receive(false);
    expect(await menu()).toMatchObject([{ ...CUT, id, status: 'published' }]);
    for (const withdrawn of [true, true, false]) await receive(withdrawn);
    expect(await menu()).toEqual([]);
    const events = await catalogue.published('catalogue.service.changed', id);
    expect(events).toMatchObject([{ state: { title: 'Coupe' } }, { version: 2, state: null }]);
  });

  it('never appears when its withdrawal comes first', async () => {
    const { receive, menu } = await importing();
    await receive(true);
    await receive(false);
    expect(await menu()).toEqual([]);
  });

  it('stays if it has been edited', async () => {
    const { owner, id, receive, menu } = await importing();
    await receive(false);
    await catalogue.ok(catalogueRoutes.updateService, {
      as: owner,
      params: { id },
      body: { priceCents: 3000 },
    });
    await receive(true);
    expect(await menu()).toMatchObject([{ priceCents: 3000 }]);
  });

  it('is not added to an establishment that has closed', async () => {
    const { owner, id, receive } = await importing();
    await catalogue.closeEstablishment(owner);
    await receive(false);
    expect(await catalogue.published('catalogue.service.changed', id)).toEqual([]);
  });
});
