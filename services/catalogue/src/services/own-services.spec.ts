import { catalogueRoutes as routes } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { catalogueUnderTest, CUT } from '../../test/catalogue';
import { FOR_MAILS } from '../../test/visits';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const update = (as, { id }, body) =>
  catalogue.call(routes.updateService, { as, params: { id }, body });
const remove = (as, { id }) => catalogue.ok(routes.deleteService, { as, params: { id } });
const publicStatus = async ({ id }) =>
  (await catalogue.call(routes.getService, { params: { id } })).status;
const menuOf = async (as) => (await catalogue.ok(routes.listOwnServices, { as })).items;

function book({ providerId, staffId }, { id: serviceId, createdAt: at }) {
  const state = {
    ...FOR_MAILS,
    providerId,
    staffId,
    client: { accountId: randomUUID(), firstName: 'Zoé', lastName: null, phone: null, email: null },
    status: 'pending',
    startsAt: at,
    endsAt: at,
    timeZone: 'Europe/Paris',
    totalCents: 2800,
    lines: [{ serviceId, title: 'Coupe', durationMinutes: 30, priceCents: 2800 }],
    cancelledBy: null,
    lastChange: { change: 'created', by: 'client', at },
  };
  return catalogue.receive('booking.booking.changed', { id: randomUUID(), version: 1, state });
}

it('publishes a new service with the defaults, and tells booking', async () => {
  const owner = await openSalon();
  const service = await publish(owner, { title: '  Coupe \n homme ', category: '', location: '' });
  const expected = {
    title: 'Coupe homme',
    status: 'published',
    durationMinutes: 30,
    location: null,
    staffIds: null,
    cleanUpMinutes: 0,
    waiting: null,
    dynamicPricing: { enabled: false, discountPercentage: 15, minHoursBefore: 24 },
  };
  expect(service).toMatchObject({ ...expected, category: null });
  expect(service.dynamicPricing).toMatchObject({
    basePriceCents: service.priceCents,
    lastUpdated: service.updatedAt,
  });
  expect(await catalogue.published('catalogue.service.changed', service.id)).toMatchObject([
    { version: 1, state: { ...expected, providerId: owner.providerId } },
  ]);
});

it.each([
  ['priceCents', { priceCents: -1 }, 'Le prix doit être un nombre positif'],
  ['title', { title: ' ' }, 'Veuillez saisir un titre.'],
  ['description', { description: undefined }, 'Veuillez saisir une description.'],
  ['durationMinutes', { durationMinutes: 0 }, 'entre 5 minutes et 12 heures'],
  ['cleanUpMinutes', { cleanUpMinutes: 121 }, 'de 0 à 2 heures'],
  ['staffIds', { staffIds: [] }, 'au moins une personne'],
  ['waiting.afterMinutes', { waiting: { afterMinutes: 0, minutes: 10 } }, 'entre 5 minutes'],
  ['waiting.minutes', { waiting: { afterMinutes: 10, minutes: 20 } }, 'tenir dans la durée'],
  ['category', { category: 'plomberie' }, 'Cette catégorie n’existe pas.'],
  ['subTypes', { category: 'barbier', subTypes: ['ongle'] }, 'spécialités de la catégorie'],
  [
    'dynamicPricing.discountPercentage',
    { dynamicPricing: { enabled: true, discountPercentage: 91 } },
    'entre 1 et 90',
  ],
  [
    'dynamicPricing.minHoursBefore',
    { dynamicPricing: { enabled: true, minHoursBefore: 73 } },
    'entre 1 et 72',
  ],
])('explains a wrong %s', async (field, wrong, message) => {
  const as = await catalogue.tokens.professional();
  const { body } = await catalogue.call(routes.createService, { as, body: { ...CUT, ...wrong } });
  expect(body.errors).toEqual({ [field]: [expect.stringContaining(message)] });
});

it('changes only what is sent, and drops sub-types that a new category lacks', async () => {
  const owner = await openSalon();
  const service = await publish(owner, {
    durationMinutes: 45,
    category: 'institut',
    subTypes: ['Épilation', 'spa'],
  });
  expect(
    (await update(owner, service, { category: 'domicile', priceCents: 0 })).body,
  ).toMatchObject({
    title: 'Coupe',
    durationMinutes: 45,
    priceCents: 0,
    subTypes: ['epilation'],
  });
});

it('tells booking a service’s stages, and clients only who performs it', async () => {
  const owner = await openSalon();
  const stages = { cleanUpMinutes: 10, waiting: { afterMinutes: 30, minutes: 45 } };
  const staffIds = [owner.staffId];
  const { id } = await publish(owner, { durationMinutes: 105, staffIds, ...stages });

  const shortened = await update(owner, { id }, { durationMinutes: 75 });
  expect(Object.keys(shortened.body.errors)).toEqual(['waiting.minutes']);
  expect(await catalogue.published('catalogue.service.changed', id)).toMatchObject([
    { state: { durationMinutes: 105, staffIds, ...stages } },
  ]);
  const shown = await catalogue.ok(routes.getService, { params: { id } });
  expect(shown.staffIds).toEqual(staffIds);
  expect(JSON.stringify(shown)).not.toMatch(/cleanUp|waiting/);
});

it('takes a service to be at the client’s by its category, unless told otherwise', async () => {
  const owner = await openSalon();
  const service = await publish(owner, { category: 'domicile' });
  const seen = [service.atHome];
  for (const change of [{ category: 'institut' }, { atHome: true }, { title: 'Pose' }]) {
    seen.push((await update(owner, service, change)).body.atHome);
  }
  expect(seen).toEqual([true, false, true, true]);
  const events = await catalogue.published('catalogue.service.changed', service.id);
  expect(events.map(({ state }) => state.atHome)).toEqual([null, null, true, true]);
});

it('shows a service in public only while it is published', async () => {
  const owner = await openSalon();
  const service = await publish(owner, { status: 'draft' });
  const seen = [await publicStatus(service)];
  for (const status of ['published', 'archived', 'published']) {
    await update(owner, service, { status });
    seen.push(await publicStatus(service));
  }
  expect(seen).toEqual([404, 200, 404, 200]);
});

it('deletes a service that was never booked, leaving a tombstone', async () => {
  const owner = await openSalon();
  const service = await publish(owner);
  expect(await remove(owner, service)).toEqual({ outcome: 'deleted' });
  expect([await menuOf(owner), await publicStatus(service)]).toEqual([[], 404]);
  const events = await catalogue.published('catalogue.service.changed', service.id);
  expect(events.at(-1)).toMatchObject({ version: 2, state: null });
});

it('archives one that was booked, even when the news of it comes after', async () => {
  const owner = await openSalon();
  const [known, late] = [await publish(owner), await publish(owner)];
  await book(owner, known);
  expect(await remove(owner, known)).toEqual({ outcome: 'archived' });
  await remove(owner, late);
  await book(owner, late);
  expect((await menuOf(owner)).map(({ status }) => status)).toEqual(['archived', 'archived']);
});

it('lets only its owner change a service', async () => {
  const owner = await openSalon();
  const service = await publish(owner);
  const others = [
    await openSalon(),
    await catalogue.tokens.professional(owner),
    await catalogue.tokens.user(),
  ];
  for (const route of [routes.updateService, routes.deleteService]) {
    const request = { params: { id: service.id }, body: route.body && { priceCents: 1 } };
    const replies = await Promise.all(
      others.map((as) => catalogue.call(route, { as, ...request })),
    );
    expect(replies.map(({ status }) => status)).toEqual([404, 403, 403]);
  }
  expect(await menuOf(owner)).toEqual([service]);
});
