import { bookingClientRoutes, bookingProRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { ESTABLISHMENT, openSalon, TUESDAY_TO_SATURDAY } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

function register({ providerId, accountId, staffId, username }) {
  const owner = { accountId, staffId, username };
  const state = {
    ...ESTABLISHMENT,
    owner,
    types: ['coiffure'],
    email: 'a@test.example',
    siret: null,
  };
  return booking.receive('identity.provider.registered', { id: providerId, version: 1, state });
}

describe('a new establishment', () => {
  it('opens with the default week and its owner as only staff', async () => {
    const owner = await booking.tokens.professional();
    const id = owner.providerId;
    await booking.receive('catalogue.establishment.changed', {
      id,
      version: 1,
      state: ESTABLISHMENT,
    });
    await register(owner);
    expect(await booking.ok(bookingClientRoutes.getAgenda, { params: { id } })).toMatchObject({
      today: '2027-03-01',
      lastBookableDate: '2027-05-30',
      hours: {
        monday: [{ start: '09:00', end: '18:00' }],
        saturday: [{ start: '09:00', end: '17:00' }],
        sunday: [],
      },
      staff: [{ id: owner.staffId }],
    });
  });

  it('can be set up before its sign-up event arrives, which then undoes nothing', async () => {
    const as = await booking.tokens.professional();
    expect((await booking.ok(routes.listProBookings, { as })).total).toBe(0);
    await booking.ok(routes.updateOwnAgenda, { as, body: { hours: TUESDAY_TO_SATURDAY } });
    await register(as);
    await register(as);
    expect((await booking.ok(routes.getOwnAgenda, { as })).hours).toEqual(TUESDAY_TO_SATURDAY);
    expect((await booking.ok(routes.listStaff, { as })).total).toBe(1);
  });
});

describe('hours', () => {
  it.each([
    ['hours.tuesday.0.end', [{ start: '18:00', end: '09:00' }]],
    [
      'hours.tuesday',
      [
        { start: '12:00', end: '18:00' },
        { start: '09:00', end: '13:00' },
      ],
    ],
  ])('that are impossible get an error on %s, and the old ones stay', async (field, tuesday) => {
    const { owner: as } = await openSalon(booking);
    const body = { hours: { ...TUESDAY_TO_SATURDAY, tuesday } };
    const reply = await booking.call(routes.updateOwnAgenda, { as, body });
    expect(Object.keys(reply.body.errors)).toEqual([field]);
    expect((await booking.ok(routes.getOwnAgenda, { as })).hours).toEqual(TUESDAY_TO_SATURDAY);
  });

  it('of one staff member decide their slots, and widen those shown in public', async () => {
    const salon = await openSalon(booking);
    const hours = { ...TUESDAY_TO_SATURDAY, tuesday: [{ start: '11:00', end: '13:00' }] };
    await booking.ok(routes.updateStaff, {
      as: salon.owner,
      params: { id: salon.b },
      body: { hours },
    });
    const times = await salon.times('03-09', { staffId: salon.b });
    expect([times[0], times.at(-1)]).toEqual(['11:00', '12:30']);
    const agenda = await booking.ok(bookingClientRoutes.getAgenda, { params: { id: salon.id } });
    expect(agenda.hours.tuesday).toEqual([
      { start: '09:00', end: '13:00' },
      { start: '14:00', end: '18:00' },
    ]);
  });
});

describe('the team', () => {
  it('takes no booking for someone who left, and always keeps one person', async () => {
    const salon = await openSalon(booking);
    const leave = (id) =>
      booking.call(routes.updateStaff, {
        as: salon.owner,
        params: { id },
        body: { active: false },
      });
    await leave(salon.b);
    expect((await salon.request('03-09 10:00', { staffId: salon.b })).code).toBe('staff_not_found');
    expect((await leave(salon.a)).code).toBe('last_staff_member');
  });

  it('is changed only by its own owner', async () => {
    const [salon, rival] = [await openSalon(booking), await openSalon(booking)];
    const rename = (as) =>
      booking.call(routes.updateStaff, { as, params: { id: salon.b }, body: { name: 'X' } });
    expect((await rename(rival.owner)).status).toBe(404);
    expect((await rename(await booking.tokens.professional(salon.owner))).status).toBe(403);
    expect((await rename(await booking.tokens.user())).status).toBe(403);
  });
});
