import { sealForTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { changed, PostOffice, visitAt, type Person } from '../../test/post-office';
import { Notifier } from './notifier';

const office = new PostOffice({ SMS_DAILY_BUDGET: '3' });
const { messaging, mailbox, standIns } = office;

const textsTo = ({ phone }: Person): string[] => mailbox.sms(phone).map(({ text }) => text);

async function aVisit(startsAt: string, timeZone = 'Europe/Paris') {
  const client = await office.person();
  const details = { ...visitAt(startsAt), timeZone, silent: true };
  return { client, booked: await office.booking(client, randomUUID(), details) };
}

async function sendCodes(...phones: string[]): Promise<void> {
  const data = { sealedCode: await sealForTest('482913') };
  await messaging.dataSource.transaction(async (manager) => {
    for (const address of phones) {
      const notice = { cause: randomUUID(), to: { address }, data };
      await messaging.running.app.get(Notifier).queue(manager, 'code-sms', notice);
    }
  });
}

it('reminds of a visit as it stands: not of its old time, once of the new, never once cancelled', async () => {
  const { client, booked } = await aVisit('2027-03-13T09:00:00Z');
  const moved = changed(booked, 'client', { ...visitAt('2027-03-16T09:00:00Z'), silent: true });
  messaging.setClock('2027-03-12T09:00:00Z');
  await office.publish(moved, booked);
  await messaging.receive('booking.reminder.due', booked);
  await office.settled();
  expect([office.subjects(client), textsTo(client)]).toEqual([[], []]);

  messaging.setClock('2027-03-15T09:00:00Z');
  await messaging.receive('booking.reminder.due', moved);
  await messaging.receive('booking.reminder.due', moved);
  await office.settled();
  const later = changed(moved, 'client', { ...visitAt('2027-03-16T10:00:00Z'), silent: true });
  await office.publish(changed(later, 'client', { status: 'cancelled', silent: true }));
  await messaging.receive('booking.reminder.due', later);
  await office.settled();

  expect(office.subjects(client)).toEqual(['Rappel : Atelier Lumière, mar. 16 mars à 10 h 00']);
  expect(textsTo(client)).toEqual([
    'Rappel : rendez-vous mardi 16 mars à 10h00 avec Atelier Lumière. Pour tout changement : 01 99 00 12 34.',
  ]);
});

it('holds a reminder SMS through the establishment’s night, then sends it if still useful', async () => {
  // It is 22:00 in Réunion, and 19:00 in Paris.
  messaging.setClock('2027-03-17T18:00:00Z');
  const afternoon = await aVisit('2027-03-18T11:00:00Z', 'Indian/Reunion');
  const early = await aVisit('2027-03-18T04:30:00Z', 'Indian/Reunion');
  for (const { booked } of [afternoon, early]) {
    await messaging.receive('booking.reminder.due', booked);
  }
  await office.settled('night', 'night');
  expect(textsTo(afternoon.client)).toEqual([]);

  messaging.setClock('2027-03-18T04:00:00Z');
  await office.settled();
  expect(textsTo(afternoon.client)).toEqual([expect.stringContaining('jeudi 18 mars à 15h00')]);
  expect(textsTo(early.client)).toEqual([]);
});

it('sends a code at any hour, and only to French mobiles', async () => {
  messaging.setClock('2027-03-20T02:00:00Z');
  mailbox.clear();
  await sendCodes('+262639981234', '+33199001234', '+447700900123');
  await office.settled();
  expect(mailbox.sms()).toMatchObject([
    { from: 'BelleHeure', to: ['+262639981234'], text: expect.stringMatching(/^482913 /) },
  ]);
});

it('stops at the day’s budget, of which failed attempts take nothing', async () => {
  messaging.setClock('2027-03-22T10:00:00Z');
  mailbox.clear();
  standIns.sms.failWith = 400;
  await sendCodes('+33639989000');
  await office.settled();
  standIns.sms.failWith = 503;
  await sendCodes('+33639989001');
  await office.settled('SMS API 503');
  standIns.sms.failWith = undefined;
  await sendCodes('+33639989002', '+33639989003', '+33639989004', '+33639989005');
  await office.settled('budget spent', 'budget spent');
  expect(mailbox.sms()).toHaveLength(3);

  messaging.setClock('2027-03-23T10:00:00Z');
  await office.settled();
  expect(mailbox.sms()).toHaveLength(5);
  expect(mailbox.sms('+33639989000')).toEqual([]);
});

it('reminds by mail alone where SMS is not configured', async () => {
  await messaging.running.stop();
  messaging.env.SMS_API_KEY = undefined;
  await messaging.serve();
  const { client, booked } = await aVisit('2027-03-02T07:00:00Z');
  await messaging.receive('booking.reminder.due', booked);
  await office.settled();
  expect(office.subjects(client)).toHaveLength(1);
  expect(textsTo(client)).toEqual([]);
});
