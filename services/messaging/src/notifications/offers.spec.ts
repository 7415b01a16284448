import { preferenceRoutes } from '@belle-heure/contracts';
import { sealForTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { ADDRESS, PostOffice, type Person } from '../../test/post-office';
import { SMS_LENGTH } from '../sms/gsm-text';

const office = new PostOffice();
const { messaging, mailbox } = office;

const TOKEN = 'aB_-'.repeat(11).slice(0, 43);
const LINK = `http://site.test/offre#${TOKEN}`;

const textsTo = ({ phone }: Person): string[] => mailbox.sms(phone).map(({ text }) => text);

async function offerTo({ accountId, phone }: Person, { name = 'Atelier Lumière', ...more } = {}) {
  const offer = {
    id: randomUUID(),
    startsAt: '2027-03-13T09:00:00.000Z',
    expiresAt: '2027-03-01T07:30:00.000Z',
    timeZone: 'Europe/Paris',
    priceCents: 3490,
    services: [{ id: randomUUID(), title: 'Coupe <b>' }],
    staffName: 'Inès',
    provider: { id: randomUUID(), name, address: ADDRESS, phone: '+33199001234' },
    location: null,
    atHome: false,
    client: { accountId, firstName: 'Zoé', phone },
    sealedToken: await sealForTest(TOKEN),
    ...more,
  };
  await messaging.receive('booking.offer.made', offer);
  await office.settled();
  return offer;
}

it('sends an offer once, by mail and by one SMS that keeps its whole link', async () => {
  const [client, other] = [await office.person(), await office.person()];
  await messaging.receive('booking.offer.made', await offerTo(client));
  await offerTo(other, { name: 'Institut de beauté '.repeat(5) });

  expect(office.subjects(client)).toEqual([
    'Un créneau s’est libéré : Atelier Lumière, sam. 13 mars à 10 h 00',
  ]);
  const { text, html } = office.lastMail(client);
  expect(text.replace(/\s/g, ' ')).toMatch(/jusqu’à 8 h 30.*34,90 €/);
  expect([text.includes(LINK), html.includes('Coupe <b>')]).toEqual([true, false]);
  expect(textsTo(client)).toEqual([
    `Atelier Lumière : place libre sam. 13 mars à 10h00, gardée jusqu'à 8h30. ${LINK}`,
  ]);
  const [long] = textsTo(other);
  expect([long.length <= SMS_LENGTH, long.endsWith(LINK)]).toEqual([true, true]);
});

it('sends no SMS that is turned off or would leave at night, and nothing once it has lapsed', async () => {
  const [quiet, overseas, late] = [
    await office.person(),
    await office.person(),
    await office.person(),
  ];
  await messaging.ok(preferenceRoutes.updatePreferences, { as: quiet, body: { offerSms: false } });
  await offerTo(quiet);
  await offerTo(overseas, { timeZone: 'America/Martinique' });
  await offerTo(late, { expiresAt: '2027-03-01T06:59:00.000Z' });
  const sent = (person: Person) => [office.subjects(person).length, textsTo(person).length];
  expect([quiet, overseas, late].map(sent)).toEqual([
    [1, 0],
    [1, 0],
    [0, 0],
  ]);
});
