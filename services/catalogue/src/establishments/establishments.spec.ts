import { catalogueRoutes as routes } from '@belle-heure/contracts';
import { catalogueUnderTest } from '../../test/catalogue';

const { catalogue, register, openSalon, publish, search } = catalogueUnderTest();
const update = (as, body) => catalogue.call(routes.updateOwnEstablishment, { as, body });

it('takes its zone from its postcode, and tells booking', async () => {
  const address = { street: '1 rue de Paris', postcode: '97400', city: 'Saint-Denis' };
  const { providerId } = await openSalon({ address });
  expect(await catalogue.published('catalogue.establishment.changed', providerId)).toMatchObject([
    { version: 1, state: { timeZone: 'Indian/Reunion', listed: true, address } },
  ]);
});

it('keeps its changes when the sign-up event comes again', async () => {
  const owner = await openSalon();
  await update(owner, { name: 'Nouveau nom', website: 'mon-salon.example', bio: '  ' });
  await register(owner);
  expect(await catalogue.ok(routes.getOwnEstablishment, { as: owner })).toMatchObject({
    name: 'Nouveau nom',
    website: 'https://mon-salon.example/',
    bio: null,
  });
});

it('keeps what was declared at sign-up, of which only the website is public', async () => {
  const website = 'https://salon.example/';
  const practice = { experienceLevel: 'plus-un-an', workSchedule: 'temps-plein' };
  const { providerId: id } = await openSalon({ website, siret: '73282932000074', ...practice });
  const shown = await catalogue.ok(routes.getEstablishment, { params: { id } });
  expect(shown.website).toBe(website);
  expect(JSON.stringify(shown)).not.toMatch(/73282932000074|plus-un-an/);
  const query = 'SELECT experience_level, work_schedule FROM catalogue.establishment WHERE id = $1';
  expect(await catalogue.sql(query, [id])).toEqual([
    { experience_level: 'plus-un-an', work_schedule: 'temps-plein' },
  ]);
});

it('takes later the SIRET that was missing, and never a wrong or empty one', async () => {
  const owner = await openSalon();
  expect((await update(owner, { siret: '732 829 320 00074' })).body.siret).toBe('73282932000074');
  for (const siret of ['73282932000079', '', null]) {
    expect((await update(owner, { siret })).body.errors).toEqual({
      siret: [expect.stringContaining('SIRET')],
    });
  }
});

it('accepts no link that would run a script', async () => {
  const reply = await update(await openSalon(), { instagram: 'javascript:alert(1)//a.b' });
  expect(reply.body.errors).toEqual({ instagram: [expect.stringContaining('adresse web valide')] });
});

it('never shows in public where someone who only works at clients’ homes lives', async () => {
  const owner = await openSalon({ types: ['domicile'] });
  const { id } = await publish(owner);
  const replies = [
    await catalogue.ok(routes.getService, { params: { id } }),
    await catalogue.ok(routes.getEstablishment, { params: { id: owner.providerId } }),
    await search({ provider: owner.providerId }),
    await catalogue.published('catalogue.establishment.changed', owner.providerId),
  ];
  for (const reply of replies.map((one) => JSON.stringify(one))) {
    expect(reply).toContain('Lyon');
    expect(reply).not.toContain('rue de la Paix');
  }
});

it('lets a new professional publish before the sign-up event has arrived', async () => {
  const owner = await catalogue.tokens.professional();
  const { id } = await publish(owner);
  expect((await catalogue.ok(routes.listOwnServices, { as: owner })).items).toMatchObject([{ id }]);
  expect((await update(owner, { name: 'Trop tôt' })).code).toBe('establishment_not_ready');
  await register(owner);
  expect((await search({ provider: owner.providerId })).items).toMatchObject([{ id }]);
});
