import {
  adminAppointmentRoutes,
  bookingClientRoutes as routes,
  bookingProRoutes,
  depositPolicyRoutes,
  deskRoutes,
} from '@belle-heure/contracts';
import { readVoucher } from '@belle-heure/service-kit';
import { serviceUnderTest, TEST_START } from '@belle-heure/testing';
import { announceAccount } from '../../test/client-file';
import { csv, openImports } from '../../test/imports';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';
import { MAX_AWAITED, MAX_UNPAID_A_DAY } from './deposit-requests';
import { NO_DEPOSITS } from './deposit-terms';

const booking = serviceUnderTest(bookingService);
const minutesOn = (minutes) => new Date(Date.parse(TEST_START) + minutes * 60_000).toISOString();
const TERMS = { amountCents: 840, refundHours: 24 };

async function salonAsking(when = 'always', policy = { instantConfirmation: true }) {
  const salon = await openImports(booking);
  const { id, owner } = salon;
  await salon.ask(bookingProRoutes.updateOwnAgenda, { body: { policy } });
  const setReady = (ready, version) =>
    booking.receive('billing.payout-account.changed', { id, version, state: { ready } });
  const save = (changes) =>
    booking.call(depositPolicyRoutes.saveDepositPolicy, {
      as: owner,
      body: { ...NO_DEPOSITS, when, ...changes },
    });
  await setReady(true, 1);
  await save();

  function report(made, version, status, more = {}) {
    const { startsAt, timeZone, deposit, client } = made;
    const about = { establishment: 'Salon', title: 'Coupe', startsAt, timeZone, providerId: id };
    const money = { amountCents: deposit.amountCents, refund: null, refundedCents: 0, ...more };
    const state = { ...about, ...money, accountId: client.accountId, status };
    const data = { id: made.id, version, state: { ...state, late: false, news: null } };
    return booking.receive('billing.deposit.changed', data);
  }
  async function paid(time, options) {
    const made = await salon.book(time, options);
    await report(made, 2, 'paid');
    return made;
  }
  async function quote(as) {
    const request = { as, params: { id }, query: { priceCents: 2800 } };
    return (await booking.ok(depositPolicyRoutes.getDepositTerms, request)).terms;
  }
  return { ...salon, setReady, save, report, paid, quote };
}

const own = ({ id, client }, more = {}) => ({ as: client, params: { id }, ...more });
const read = (made) => booking.ok(routes.getBooking, own(made));
const states = async ({ id }) =>
  (await booking.published('booking.booking.changed', id)).map(({ state }) => state);

describe('a booking that awaits its deposit', () => {
  it('holds its slot in silence, out of the salon’s reach, and is news once paid', async () => {
    const salon = await salonAsking();
    const made = await salon.book('03-09 10:00');
    expect(made).toMatchObject({ status: 'pending', canMove: false, deposit: TERMS });
    expect(await salon.times('03-09')).not.toContain('10:00');
    expect(await salon.count()).toBe(0);
    expect((await salon.setStatus(made, 'confirmed')).body.code).toBe('deposit_unpaid');

    await salon.report(made, 2, 'paid');
    await salon.report(made, 2, 'paid');
    await salon.report(made, 1, 'open');
    expect(await states(made)).toMatchObject([
      { silent: true, deposit: { outcome: 'awaited' } },
      { silent: false, status: 'confirmed', previous: null, deposit: { outcome: 'held' } },
    ]);
    expect(await salon.count()).toBe(1);
    expect((await read(made)).depositVoucher).toBeUndefined();
  });

  it('comes with a voucher that asking again does not prolong', async () => {
    const made = await (await salonAsking()).book('03-09 10:00');
    booking.setClock(minutesOn(20));
    const { depositVoucher, expiresAt } = await read(made);
    const open = (minutes) =>
      readVoucher(
        booking.env.VOUCHER_SECRET,
        'deposit',
        depositVoucher,
        new Date(minutesOn(minutes)),
      );
    expect(await open(29)).toMatchObject({ bookingId: made.id, amountCents: 840 });
    expect(await open(33)).toBeNull();
    expect(Date.parse(expiresAt) - Date.parse(made.createdAt)).toBe(35 * 60_000);
  });

  it('frees its slot when the page is abandoned, or at the end of the hold, paid or not', async () => {
    const salon = await salonAsking();
    const [left, slow] = [await salon.book('03-09 10:00'), await salon.book('03-09 11:00')];
    await salon.report(left, 2, 'abandoned');
    expect(await salon.times('03-09')).toContain('10:00');
    booking.setClock(minutesOn(38));
    await salon.report(slow, 2, 'paid');
    expect(await salon.times('03-09')).toContain('11:00');
    for (const made of [left, slow]) {
      const last = { status: 'cancelled', silent: true, deposit: { outcome: 'void' } };
      expect((await states(made)).at(-1)).toMatchObject(last);
      expect((await salon.setStatus(made, 'confirmed')).body.code).toBe('deposit_unpaid');
    }
  });

  it('is capped, at once and over a day', async () => {
    const salon = await salonAsking();
    const as = await booking.tokens.user();
    const refusal = async () => (await salon.request('03-10 10:00', { as })).body.code;
    const held = [await salon.book('03-09 10:00', { as }), await salon.book('03-09 11:00', { as })];
    expect(await refusal()).toBe('too_many_unpaid_deposits');
    for (const made of held) await booking.ok(routes.cancelBooking, own(made));
    for (let count = MAX_AWAITED; count < MAX_UNPAID_A_DAY; count++) {
      await booking.ok(routes.cancelBooking, own(await salon.book('03-09 10:00', { as })));
    }
    expect(await refusal()).toBe('too_many_unpaid_deposits');
  });
});

describe('the policy', () => {
  it('applies only while the Stripe account is ready, and refuses nonsense', async () => {
    const salon = await salonAsking();
    await salon.setReady(false, 3);
    await salon.setReady(true, 2);
    expect(await salon.book('03-09 10:00')).toMatchObject({ status: 'confirmed', deposit: null });
    for (const wrong of [{ fixedCents: 49 }, { percentage: 101 }, { when: 'souvent' }]) {
      expect((await salon.save(wrong)).status).toBe(400);
    }
  });

  it('asks again when the terms are not those shown, and leaves a booking its own', async () => {
    const salon = await salonAsking();
    const made = await salon.book('03-09 10:00', { expectedDeposit: TERMS });
    await salon.save({ refundHours: 48 });
    for (const expectedDeposit of [TERMS, null]) {
      const { body } = await salon.request('03-09 11:00', { expectedDeposit });
      expect(body).toMatchObject({ code: 'deposit_changed', terms: { refundHours: 48 } });
    }
    expect((await read(made)).deposit).toMatchObject(TERMS);
  });

  it('asks new clients until they have come', async () => {
    const salon = await salonAsking('new_clients');
    const made = await salon.paid('03-09 10:00');
    expect(await salon.quote(made.client)).toEqual(TERMS);
    booking.setClock(paris('03-09 10:30'));
    await salon.setStatus(made, 'completed');
    expect(await salon.quote(made.client)).toBeNull();
    expect((await salon.book('03-10 10:00', { as: made.client })).deposit).toBeNull();
  });

  it('does not take an imported client for a new one', async () => {
    const salon = await salonAsking('new_clients');
    const as = await booking.tokens.user();
    const email = `${as.username}@test.example`;
    await salon.run('clients', csv('Prénom;Nom;Email', `Zoé;Martin;${email}`));
    await announceAccount(booking, as, { email, firstName: 'Zoé' });
    expect(await salon.quote(as)).toBeNull();
  });

  it('asks after a no-show, under a new account too', async () => {
    const salon = await salonAsking('after_no_show');
    const contact = { firstName: 'Zoé', lastName: 'Martin', phone: '06 39 98 00 01' };
    const made = await salon.book('03-09 10:00', { contact });
    expect(made.deposit).toBeNull();
    await salon.setStatus(made, 'no_show');
    expect(await salon.quote(made.client)).toEqual(TERMS);
    expect((await salon.book('03-10 10:00', { contact })).deposit).toMatchObject(TERMS);
    expect((await salon.book('03-10 11:00')).deposit).toBeNull();
  });
});

describe('a paid deposit', () => {
  it('cannot be kept or deducted before the visit begins', async () => {
    const salon = await salonAsking();
    const made = await salon.paid('03-09 10:00');
    booking.setClock(paris('03-09 09:58'));
    for (const status of ['no_show', 'completed']) {
      expect((await salon.setStatus(made, status)).body.code).toBe('deposit_before_visit');
    }
    booking.setClock(paris('03-09 10:00'));
    expect((await salon.setStatus(made, 'no_show')).body.deposit.outcome).toBe('kept');
  });

  it('keeps the salon from moving a visit to come into the past', async () => {
    const salon = await salonAsking();
    const made = await salon.paid('03-10 10:00');
    async function moveTo(time) {
      const body = { startsAt: paris(time), expectedVersion: (await read(made)).version };
      const request = { as: salon.owner, params: { id: made.id }, body };
      return booking.call(deskRoutes.editDeskBooking, request);
    }
    booking.setClock(paris('03-09 15:00'));
    for (const time of ['03-05 10:00', '03-09 15:00']) {
      expect(await moveTo(time)).toMatchObject({ status: 409, code: 'deposit_moved_to_past' });
    }
    expect((await moveTo('03-09 16:00')).status).toBe(200);
    booking.setClock(paris('03-09 16:30'));
    expect((await moveTo('03-09 15:45')).status).toBe(200);
  });

  it('lets its client cancel where others may not, and warns before it is lost', async () => {
    const salon = await salonAsking();
    const [early, late] = [await salon.paid('03-09 10:00'), await salon.paid('03-09 11:00')];
    const promised = { query: { expected: 'refund' } };
    const refunded = await booking.ok(routes.cancelBooking, own(early, promised));
    expect(refunded.deposit.outcome).toBe('returned');

    booking.setClock(paris('03-08 11:01'));
    const warned = { canCancel: true, canMove: false, cancelLosesDeposit: true };
    expect(await read(late)).toMatchObject(warned);
    const refusal = await booking.call(routes.cancelBooking, own(late, promised));
    expect(refusal.body.code).toBe('refund_deadline_passed');
    expect((await booking.ok(routes.cancelBooking, own(late))).deposit.outcome).toBe('kept');
  });

  it('stays returned when the salon revives what it cancelled, and follows the refund', async () => {
    const salon = await salonAsking();
    const [made, asked] = [await salon.paid('03-09 10:00'), await salon.paid('03-09 11:00')];
    await salon.setStatus(made, 'cancelled');
    await salon.setStatus(made, 'confirmed');
    await salon.report(made, 5, 'paid', { refund: 'done', refundedCents: 840 });
    await salon.report(made, 4, 'paid', { refund: 'due' });
    const deposit = { outcome: 'returned', reason: 'salon_cancelled', refund: 'done' };
    expect(await salon.read(made)).toMatchObject({ deposit });
    const { body } = await salon.setStatus(asked, 'cancelled', { atClientRequest: true });
    expect(body.deposit.reason).toBe('agreed');
  });

  it('keeps its deadline when the visit is moved too late', async () => {
    const salon = await salonAsking('always', { instantConfirmation: true, changeCutoffHours: 2 });
    const made = await salon.paid('03-09 10:00');
    booking.setClock(paris('03-08 18:00'));
    const body = { startsAt: paris('03-20 10:00') };
    expect((await booking.ok(routes.moveBooking, own(made, { body }))).cancelLosesDeposit).toBe(
      true,
    );
    const { items } = await booking.ok(bookingProRoutes.listProBookings, { as: salon.owner });
    expect(items[0].deposit.refundUntil).toBe(paris('03-08 10:00'));
  });

  it('goes back when an admin deletes its booking', async () => {
    const { id } = await (await salonAsking()).paid('03-09 10:00');
    const request = { as: await booking.tokens.user({ role: 'admin' }), params: { id }, body: {} };
    await booking.ok(adminAppointmentRoutes.deleteAdminAppointment, request);
    const [{ state }] = await booking.published('booking.booking.deleted', id);
    expect(state.deposit).toMatchObject({ outcome: 'returned', reason: 'deleted' });
  });

  it('goes back when its request expires, or its establishment closes', async () => {
    const salon = await salonAsking('always', { requestExpiryHours: 1 });
    const [request, visit] = [await salon.paid('03-09 10:00'), await salon.paid('03-09 11:00')];
    booking.setClock(minutesOn(50));
    await salon.setStatus(visit, 'confirmed');
    booking.setClock(minutesOn(65));
    await booking.closeEstablishment(salon.owner);
    expect((await read(request)).deposit.reason).toBe('not_confirmed');
    expect((await read(visit)).deposit.outcome).toBe('returned');
  });
});
