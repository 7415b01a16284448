import {
  bookingClientRoutes,
  bookingExportRoutes,
  depositPolicyRoutes,
  deskRoutes,
  homeVisitRoutes,
  MAX_OFFERS_PER_REQUEST,
  waitingListRoutes as routes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { paris } from '../../test/salon';
import { FULL_DAY, openFullSalon, sweepAt } from '../../test/waiting-list';
import { announceAccount } from '../../test/client-file';
import { bookingService } from '../definition';
import { MAX_REQUESTS_HERE } from './admit-request';

const booking = serviceUnderTest(bookingService);

it('refuses bad input, and stores nothing', async () => {
  const salon = await openFullSalon(booking);
  const as = await booking.tokens.user();
  const contact = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '06 39 98 12 34' };
  const wish = { serviceIds: [salon.cut], date: FULL_DAY, dayPart: 'morning', staffId: salon.a };
  await expectBadInputRefused(booking, routes.joinWaitingList, { as, body: { ...wish, contact } });
  for (const token of ['', 'x', 'A'.repeat(43), '_'.repeat(43)]) {
    const { status } = await booking.call(routes.getOffer, { headers: { 'x-offer-token': token } });
    expect(status).toBe(token.length === 43 ? 404 : 400);
  }
});

it('marks the parts of a day that are open but taken, and no others', async () => {
  const salon = await openFullSalon(booking);
  await salon.book('03-10 14:00');
  const fullParts = async (staffId) => {
    const query = { serviceIds: salon.cut, from: '2027-03-08', to: '2027-03-11', staffId };
    const { days } = await booking.ok(bookingClientRoutes.getAvailability, { query });
    return days.map((day) => day.fullParts);
  };
  const [both, none] = [['morning', 'afternoon'], undefined];
  expect(await fullParts(salon.a)).toEqual([none, both, ['afternoon'], none]);
  expect(await fullParts(undefined)).toEqual([none, none, none, none]);
});

it('sends someone to a slot that fits, and refuses what could never be offered', async () => {
  const salon = await openFullSalon(booking);
  await salon.cancel(salon.two);
  expect(await salon.ask()).toMatchObject({
    code: 'slot_available',
    body: { slots: [{ startsAt: paris('03-09 14:00') }] },
  });
  const colour = await salon.addService({ staffIds: [salon.b] });
  for (const [wish, code] of [
    [{ dayPart: 'morning', staffId: null }, 'slot_available'],
    [{ dayPart: 'evening' }, 'nothing_to_wait_for'],
    [{ date: '2027-03-08' }, 'nothing_to_wait_for'],
    [{ date: '2027-02-23' }, 'nothing_to_wait_for'],
    [{ date: '2028-03-07' }, 'nothing_to_wait_for'],
    [{ staffId: randomUUID() }, 'staff_not_found'],
    [{ serviceIds: [colour] }, 'staff_not_eligible'],
    [{ serviceIds: [randomUUID()] }, 'service_not_found'],
    [{ dayPart: 'morning', as: salon.ten.client }, 'already_booked'],
  ]) {
    expect([wish, (await salon.ask(wish)).code]).toEqual([wish, code]);
  }
  expect(await salon.list()).toEqual([]);
  await salon.wait({ dayPart: 'morning' });
});

itOnPostgres('keeps one request a day for one person, however often it is sent', async () => {
  const salon = await openFullSalon(booking);
  const same = { as: await booking.tokens.user(), phone: '+33612340999' };
  const replies = await Promise.all([1, 2, 3, 4].map(() => salon.ask(same)));
  expect(new Set(replies.map(({ body }) => body.id))).toEqual(
    new Set([(await salon.list())[0].id]),
  );
  expect((await salon.ask({ ...same, dayPart: 'morning' })).code).toBe('already_waiting');
});

it('caps requests by phone and by account', async () => {
  const salon = await openFullSalon(booking);
  const phone = '+33612340998';
  for (let count = 0; count < MAX_REQUESTS_HERE; count++) await salon.wait({ phone });
  expect((await salon.ask({ phone })).code).toBe('too_many_waiting_requests');

  const as = await booking.tokens.user();
  const codes = [];
  for (const day of ['03-10', '03-11', '03-12', '03-13', '03-16', '03-17']) {
    await salon.block(`${day} 09:00`, { durationMinutes: 540 });
    codes.push((await salon.ask({ as, date: `2027-${day}` })).status);
  }
  expect(codes).toEqual([201, 201, 201, 201, 201, 422]);
});

it('caps offers for one phone, and for one request', async () => {
  const salon = await openFullSalon(booking);
  const phone = '+33612340997';
  const line = [
    await salon.wait({ phone }),
    await salon.wait({ phone }),
    await salon.wait({ phone }),
  ];
  for (const made of [salon.ten, salon.halfTen, salon.two]) await salon.cancel(made);
  expect(await Promise.all(line.map((one) => one.offered()))).toEqual([
    '03-09 10:00',
    '03-09 10:30',
    null,
  ]);

  const [block] = (await salon.block('03-11 09:00', { durationMinutes: 540 })).body.blocks;
  const choosy = await salon.wait({ date: '2027-03-11' });
  await booking.ok(deskRoutes.deleteBlock, { as: salon.owner, params: block, query: {} });
  for (let count = 1; count < MAX_OFFERS_PER_REQUEST; count++) await choosy.decline();
  expect(await choosy.offered()).toBe('03-11 11:00');
  expect((await choosy.decline()).stillWaiting).toBe(false);
});

it('shows the salon its line, and lets each side end only its own requests', async () => {
  const [salon, rival] = [await openFullSalon(booking), await openFullSalon(booking)];
  const [first, second, third] = [await salon.wait(), await salon.wait(), await salon.wait()];
  await salon.cancel(salon.ten);
  expect(await salon.list()).toMatchObject([
    { state: 'offered', client: first.contact, offer: { startsAt: paris('03-09 10:00') } },
    { state: 'waiting', client: second.contact, date: FULL_DAY, offer: null },
    { id: third.id },
  ]);
  expect(JSON.stringify(await salon.list())).not.toContain((await first.request()).offer.token);
  expect(await rival.list()).toEqual([]);

  const params = { id: first.id };
  for (const [route, as] of [
    [routes.removeWaitingRequest, rival.owner],
    [routes.withdrawWaitingRequest, second.as],
  ]) {
    expect((await booking.call(route, { as, params })).code).toBe('waiting_request_not_found');
  }
  await booking.ok(routes.removeWaitingRequest, { as: salon.owner, params });
  expect([await first.request(), await second.offered()]).toEqual([undefined, '03-09 10:00']);
  await second.withdraw();
  expect(await third.offered()).toBe('03-09 10:00');
});

it('ends a request when its service is booked that day, or the day has passed', async () => {
  const salon = await openFullSalon(booking);
  const [served, patient] = [await salon.wait(), await salon.wait()];
  await salon.book('03-10 10:00', { as: patient.as });
  await salon.book('03-09 14:00', {
    as: patient.as,
    staffId: salon.b,
    bookedFor: { firstName: 'Léo' },
  });
  await salon.book('03-09 10:00', { as: served.as, staffId: salon.b });
  expect((await salon.list()).map(({ state }) => state)).toEqual(['booked', 'waiting']);

  await sweepAt(booking, '03-10 00:10');
  expect(await salon.list()).toEqual([]);
  await sweepAt(booking, '03-17 12:00');
  const tables = await booking.traces(served.id, patient.id);
  expect(tables).toEqual([]);
});

it('waits for a home visit at a served address, and holds its travel time', async () => {
  const salon = await openFullSalon(booking);
  const body = { radiusKm: 10, travelMinutes: 20, feeCents: 500 };
  await booking.ok(homeVisitRoutes.saveHomeVisitSettings, { as: salon.owner, body });
  const serviceIds = [await salon.addService({ atHome: true })];
  const at = (postcode, city) => ({
    address: { street: '5 rue Racine', postcode, city },
    accessNotes: 'Code 4821',
  });
  expect((await salon.ask({ serviceIds })).body.errors).toHaveProperty('homeVisit');
  expect((await salon.ask({ serviceIds, homeVisit: at('13001', 'Marseille') })).code).toBe(
    'outside_zone',
  );

  const waiter = await salon.wait({ serviceIds, homeVisit: at('69002', 'Lyon') });
  await salon.cancel(salon.ten);
  expect(await waiter.offered()).toBeNull();
  await salon.cancel(salon.halfTen);
  expect([await waiter.offered(), await salon.times('03-09')]).toEqual(['03-09 10:00', []]);
  const taken = await waiter.take({ expectedPriceCents: 3300 });
  expect(JSON.stringify(taken.body)).not.toContain('Code 4821');
  const { items } = await booking.ok(bookingClientRoutes.listBookings, { as: waiter.as });
  expect(items).toMatchObject([{ totalCents: 3300, homeVisit: at('69002', 'Lyon') }]);
});

it('asks an offer for the salon’s deposit, and ends its request only once that is paid', async () => {
  const salon = await openFullSalon(booking);
  const { id: providerId, owner: as } = salon;
  await booking.receive('billing.payout-account.changed', {
    id: providerId,
    version: 1,
    state: { ready: true },
  });
  const body = { when: 'always', percentage: 30, fixedCents: null, refundHours: 24 };
  await booking.ok(depositPolicyRoutes.saveDepositPolicy, { as, body });
  const [failing, paying] = [await salon.wait(), await salon.wait()];
  const terms = { amountCents: 840, refundHours: 24 };

  async function takeAndReport(waiter, status) {
    const {
      unpaidBookingId: id,
      startsAt,
      timeZone,
    } = (await waiter.take({ expectedDeposit: terms })).body;
    const made = await booking.ok(bookingClientRoutes.getBooking, {
      as: waiter.as,
      params: { id },
    });
    expect(made).toMatchObject({
      deposit: { ...terms, outcome: 'awaited' },
      depositVoucher: expect.any(String),
    });
    const about = { establishment: 'Salon', title: 'Coupe', startsAt, timeZone, providerId };
    const money = { amountCents: 840, refund: null, refundedCents: 0, late: false, news: null };
    const state = { ...about, ...money, accountId: waiter.as.accountId, status };
    await booking.receive('billing.deposit.changed', { id, version: 2, state });
    await sweepAt(booking);
  }

  await salon.cancel(salon.ten);
  expect((await booking.ok(routes.getOffer, { headers: await failing.headers() })).deposit).toEqual(
    terms,
  );
  expect((await failing.take({ expectedDeposit: null })).code).toBe('deposit_changed');
  await takeAndReport(failing, 'abandoned');
  expect([await failing.offered(), await paying.offered()]).toEqual([null, '03-09 10:00']);
  await takeAndReport(paying, 'paid');
  expect((await salon.list()).map(({ state }) => state)).toEqual(['waiting', 'booked']);
});

it('exports requests, and erases them with their account or their establishment', async () => {
  const salon = await openFullSalon(booking);
  const [leaving, staying] = [await salon.wait(), await salon.wait()];
  await salon.cancel(salon.ten);
  const archive = await booking.ok(bookingExportRoutes.exportBookingData, { as: leaving.as });
  expect(archive.waitingRequests).toMatchObject([
    { day: FULL_DAY, ...leaving.contact, offers: [{ state: 'open' }] },
  ]);

  const stored = async ({ contact }) =>
    (await booking.traces(contact.phone)).filter((table) => table.startsWith('booking.'));
  await booking.deleteAccount(leaving.as);
  await sweepAt(booking);
  expect([await stored(leaving), await staying.offered()]).toEqual([[], '03-09 10:00']);
  expect(await stored(staying)).not.toEqual([]);
  await booking.closeEstablishment(salon.owner);
  expect(await stored(staying)).toEqual([]);
});

it('lets a suspended account neither take its offer nor get another', async () => {
  const salon = await openFullSalon(booking);
  const line = [await salon.wait(), await salon.wait(), await salon.wait()];
  await salon.cancel(salon.ten);
  for (const { as } of line.slice(0, 2)) {
    await announceAccount(booking, as, { email: `${as.username}@test.example`, suspended: true });
  }
  expect((await line[0].take()).code).toBe('offer_closed');
  await salon.cancel(salon.two);
  expect([await line[1].offered(), await line[2].offered()]).toEqual([null, '03-09 10:00']);
});
