import { bookingClientRoutes as client, bookingProRoutes as pro } from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { ESTABLISHMENT, openSalon, paris } from '../../test/salon';
import { ExpirySweep } from '../bookings/expiry.sweep';
import { bookingService } from '../definition';
import { FollowUpsSweep } from './follow-ups.sweep';

const booking = serviceUnderTest(bookingService);
const INSTANT = { policy: { instantConfirmation: true, changeCutoffHours: 0 } };

const sweep = () => booking.running.app.get(FollowUpsSweep).run();
const changes = ({ id }) => booking.published('booking.booking.changed', id);

async function dueBy(time, name, { id }) {
  booking.setClock(paris(time));
  await sweep();
  return booking.published(name, id);
}
const remindedBy = async (time, made) =>
  (await dueBy(time, 'booking.reminder.due', made)).map(({ state }) => state.startsAt);
const invitedBy = (time, made) => dueBy(time, 'booking.review-invitation.due', made);

const move = ({ id, client: as }, time) =>
  booking.ok(client.moveBooking, { as, params: { id }, body: { startsAt: paris(time) } });
const cancel = ({ id, client: as }) => booking.ok(client.cancelBooking, { as, params: { id } });

describe('the reminder', () => {
  it('of 13 March moved to 16 March comes on the 15th and not the 12th, unless cancelled', async () => {
    const salon = await openSalon(booking, INSTANT);
    const [kept, cancelled] = [await salon.book('03-13 10:00'), await salon.book('03-13 11:00')];
    await move(kept, '03-16 10:00');
    await move(cancelled, '03-16 11:00');
    await cancel(cancelled);

    expect(await remindedBy('03-12 12:00', kept)).toEqual([]);
    expect(await remindedBy('03-15 09:58', kept)).toEqual([]);
    expect(await remindedBy('03-15 10:00', kept)).toEqual([paris('03-16 10:00')]);
    expect(await remindedBy('03-15 12:00', kept)).toHaveLength(1);
    expect(await remindedBy('03-15 12:00', cancelled)).toEqual([]);
    expect(await salon.read(kept)).toMatchObject({ version: 2 });
  });

  it('comes again when a reminded booking is moved', async () => {
    const made = await (await openSalon(booking, INSTANT)).book('03-09 10:00');
    await remindedBy('03-08 10:00', made);
    await move(made, '03-11 10:00');
    expect(await remindedBy('03-10 10:00', made)).toEqual(
      ['03-09 10:00', '03-11 10:00'].map(paris),
    );
  });

  it('does not repeat a confirmation of the last 24 hours, nor announce a mere request', async () => {
    const [instant, asking] = [await openSalon(booking, INSTANT), await openSalon(booking)];
    const [early, late, unanswered] = [
      await asking.book('03-02 15:00'),
      await asking.book('03-02 16:00'),
      await asking.book('03-02 17:00'),
    ];
    await asking.setStatus(early, 'confirmed');
    booking.setClock(paris('03-01 18:00'));
    await asking.setStatus(late, 'confirmed');
    const lastMinute = await instant.book('03-02 15:00');

    expect(await remindedBy('03-02 09:00', early)).toHaveLength(1);
    for (const made of [late, unanswered, lastMinute]) {
      expect(await remindedBy('03-02 09:00', made)).toEqual([]);
    }
  });

  it('comes late after an outage, but not once the visit has begun', async () => {
    const salon = await openSalon(booking, INSTANT);
    const [begun, ahead] = [await salon.book('03-09 10:00'), await salon.book('03-09 15:00')];
    expect(await remindedBy('03-09 10:05', begun)).toEqual([]);
    expect(await remindedBy('03-09 10:05', ahead)).toHaveLength(1);
  });

  itOnPostgres('comes once when several processes sweep together', async () => {
    const made = await (await openSalon(booking, INSTANT)).book('03-09 10:00');
    booking.setClock(paris('03-08 10:00'));
    await Promise.all([sweep(), sweep(), sweep(), sweep()]);
    expect(await remindedBy('03-08 10:01', made)).toHaveLength(1);
  });
});

describe('the invitation to review', () => {
  it('comes once, after completion alone', async () => {
    const salon = await openSalon(booking, INSTANT);
    const [made, missed] = [await salon.book('03-02 10:00'), await salon.book('03-02 11:00')];
    expect(await invitedBy('03-02 12:00', made)).toEqual([]);
    await salon.setStatus(made, 'completed');
    await salon.setStatus(missed, 'no_show');
    expect(await invitedBy('03-02 13:00', made)).toMatchObject([
      { state: { status: 'completed', client: { accountId: made.client.accountId } } },
    ]);

    await salon.setStatus(made, 'confirmed');
    await salon.setStatus(made, 'completed');
    expect(await invitedBy('03-02 14:00', made)).toHaveLength(1);
    expect(await invitedBy('03-02 14:00', missed)).toEqual([]);
  });

  it('is not for a client with no account, nor for a visit over 30 days old', async () => {
    const salon = await openSalon(booking, INSTANT);
    const [old, walkIn] = [await salon.book('03-02 10:00'), await salon.book('04-02 10:00')];
    await booking.sql('UPDATE booking.booking SET account_id = NULL WHERE id = $1', [walkIn.id]);
    booking.setClock(paris('04-02 12:00'));
    for (const made of [old, walkIn]) {
      expect((await salon.setStatus(made, 'completed')).status).toBe(200);
      expect(await invitedBy('04-02 12:30', made)).toEqual([]);
    }
  });
});

it('tells each change with what a mail needs, and with what it replaced', async () => {
  const salon = await openSalon(booking, INSTANT);
  const made = await salon.book('03-09 10:00', { staffId: salon.b, notes: 'Frange' });
  await move(made, '03-10 10:00');
  await move(made, '03-11 10:00');
  await cancel(made);

  const { name, address, phone } = ESTABLISHMENT;
  const told = { provider: { name, address, phone }, staffName: 'B', notes: 'Frange' };
  const was = (time) => ({ status: 'confirmed', startsAt: paris(time) });
  expect(await changes(made)).toMatchObject([
    { version: 1, state: { ...told, silent: false, previous: null } },
    { version: 2, state: { previous: was('03-09 10:00') } },
    { version: 3, state: { previous: was('03-10 10:00') } },
    { version: 4, state: { previous: was('03-11 10:00'), status: 'cancelled' } },
  ]);
});

it('keeps the demo’s bookings silent, then and later, until a person acts on one', async () => {
  const salon = await openSalon(booking);
  const [lapsing, confirmed, completed, touched] = await booking.silently(async () => {
    const made = [];
    for (const hour of ['09', '10', '11', '14']) made.push(await salon.book(`03-09 ${hour}:00`));
    await salon.setStatus(made[1], 'confirmed');
    await salon.setStatus(made[2], 'completed');
    await salon.setStatus(made[3], 'confirmed');
    return made;
  });
  const body = { startsAt: paris('03-09 15:00') };
  await booking.ok(pro.moveProBooking, { as: salon.owner, params: { id: touched.id }, body });
  booking.setClock(paris('03-08 16:00'));
  await booking.running.app.get(ExpirySweep).run();

  const silences = async (made) => (await changes(made)).map(({ state }) => state.silent);
  for (const made of [lapsing, confirmed, completed]) {
    expect(await silences(made)).toEqual([true, true]);
    expect(await remindedBy('03-08 16:00', made)).toEqual([]);
    expect(await invitedBy('03-08 16:00', made)).toEqual([]);
  }
  expect(await silences(touched)).toEqual([true, true, false]);
  expect(await remindedBy('03-08 16:00', touched)).toEqual([body.startsAt]);
});
