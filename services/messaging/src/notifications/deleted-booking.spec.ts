import { TEST_START } from '@belle-heure/testing';
import { PostOffice, visitAt } from '../../test/post-office';

const office = new PostOffice();

async function deleteBooking(details = {}) {
  const [client, owner] = [await office.person(), await office.salon()];
  const { id, state } = await office.booking(client, owner.providerId, details);
  const event = { id, version: 2, state, at: TEST_START };
  await office.messaging.receive('booking.booking.changed', { id, version: 2, state: null });
  await office.messaging.receive('booking.booking.deleted', event);
  await office.messaging.receive('booking.booking.deleted', event);
  await office.settled();
  return { client, owner };
}

it('tells both sides, once, that a coming visit will not take place', async () => {
  const { client, owner } = await deleteBooking();

  expect(office.subjects(client)).toEqual([
    expect.stringContaining('Rendez-vous annulé : Atelier Lumière, sam. 13 mars'),
  ]);
  expect(office.lastMail(client).text).toContain('L’équipe de Belle Heure a supprimé');
  expect(office.lastMail(client).raw).toMatch(/method="?CANCEL/i);
  expect(office.subjects(owner)).toEqual([expect.stringContaining('supprimé : Zoé Lœuillet')]);
  expect(office.lastMail(owner).text).toMatch(/créneau\sest\slibéré/);
});

it('says of a past visit that it leaves the history', async () => {
  const past = { ...visitAt('2027-02-02T09:00:00Z'), status: 'completed' };
  const { client } = await deleteBooking(past);

  expect(office.subjects(client)).toEqual([expect.stringContaining('Rendez-vous supprimé')]);
  expect(office.lastMail(client).raw).not.toContain('text/calendar');
});

it('says nothing of one that was already cancelled', async () => {
  const { client, owner } = await deleteBooking({ status: 'cancelled', cancelledBy: 'client' });
  expect([...office.subjects(client), ...office.subjects(owner)]).toEqual([]);
});
