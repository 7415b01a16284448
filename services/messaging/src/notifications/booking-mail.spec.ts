import type { Mail } from '@belle-heure/stand-ins';
import { TEST_START } from '@belle-heure/testing';
import ICAL from 'ical.js';
import { changed, PostOffice, visitAt } from '../../test/post-office';

const office = new PostOffice();
const { mailbox } = office;

function calendarIn({ attachments }: Mail): Record<string, string> {
  const file = attachments.find(({ filename }) => filename === 'rendez-vous.ics');
  const calendar = ICAL.Component.fromString(Buffer.from(file?.base64 ?? '', 'base64').toString());
  const properties = [calendar, ...calendar.getAllSubcomponents()].flatMap((part) =>
    part.getAllProperties(),
  );
  return Object.fromEntries(properties.map((it) => [it.name, String(it.getFirstValue())]));
}

describe('booking mail', () => {
  it('keeps one calendar UID through booking, two moves and a cancellation, each sent once', async () => {
    const { client, salon, booked } = await office.firstBooking();
    const moved = changed(booked, 'client', visitAt('2027-03-16T09:00:00Z'));
    const movedAgain = changed(moved, 'professional', visitAt('2027-03-30T08:00:00Z'));
    const cancelled = changed(movedAgain, 'client', { status: 'cancelled' });
    await office.publish(booked, booked, moved, movedAgain, moved, cancelled);
    await office.settled();
    await office.publish(cancelled, booked);
    await office.settled();

    expect(office.subjects(client)).toEqual([
      'Rendez-vous confirmé : Atelier Lumière, sam. 13 mars à 10 h 00',
      'Rendez-vous déplacé : Atelier Lumière, mar. 16 mars à 10 h 00',
      'Rendez-vous déplacé : Atelier Lumière, mar. 30 mars à 10 h 00',
      'Rendez-vous annulé : Atelier Lumière, mar. 30 mars à 10 h 00',
    ]);
    const uid = `${booked.id}@belle-heure`;
    expect(mailbox.mails(client.email).map(calendarIn)).toMatchObject([
      { uid, sequence: '0', method: 'REQUEST', dtstart: '2027-03-13T09:00:00Z' },
      { uid, sequence: '1', method: 'REQUEST', dtstart: '2027-03-16T09:00:00Z' },
      { uid, sequence: '2', method: 'REQUEST', dtstart: '2027-03-30T08:00:00Z' },
      { uid, sequence: '3', method: 'CANCEL', status: 'CANCELLED' },
    ]);
    const link = `http://site.test/rendez-vous#token-of-${booked.id}`;
    for (const { text, html } of mailbox.mails(client.email)) {
      expect(text).toContain(link);
      expect(html).toContain(`href="${link}"`);
      expect(text).toContain('http://site.test/notifications');
    }
    expect(office.subjects(salon)).toEqual([
      'Nouveau rendez-vous : Zoé Lœuillet, sam. 13 mars à 10 h 00',
      'Un rendez-vous est déplacé : Zoé Lœuillet, mar. 16 mars à 10 h 00',
      'Un rendez-vous est annulé : Zoé Lœuillet, mar. 30 mars à 10 h 00',
    ]);
    expect(JSON.stringify(mailbox.mails(salon.email))).not.toContain('token-of');
  });

  it('tells both sides of a request and of its expiry, in the establishment’s time', async () => {
    const { client, salon, booked } = await office.firstBooking({
      status: 'pending',
      timeZone: 'Indian/Reunion',
      expiresAt: '2027-03-03T07:00:00.000Z',
      notes: 'Cheveux longs',
    });
    await office.publish(booked, changed(booked, 'system', { status: 'cancelled' }));
    await office.settled();
    expect(office.subjects(client)).toEqual([
      'Demande de rendez-vous reçue : Atelier Lumière, sam. 13 mars à 13 h 00',
      'Demande de rendez-vous expirée : Atelier Lumière, sam. 13 mars à 13 h 00',
    ]);
    const statuses = mailbox.mails(client.email).map((mail) => calendarIn(mail).status);
    expect(statuses).toEqual(['TENTATIVE', 'CANCELLED']);
    expect(mailbox.mails(salon.email).map(({ text }) => text)).toEqual([
      expect.stringMatching(/expirera mercredi 3 mars à 11\sh\s00[^]*> Cheveux longs/),
      expect.stringContaining('Une demande a expiré'),
    ]);
  });

  it('lists a series in one mail, and says that an edited booking was modified', async () => {
    const laterStarts = ['2027-03-27T09:00:00.000Z', '2027-04-10T08:00:00.000Z'];
    const lastChange = { change: 'created', by: 'professional', at: TEST_START } as const;
    const { client, booked } = await office.firstBooking({ laterStarts, lastChange });
    const edited = changed(booked, 'professional', {
      totalCents: 5500,
      lastChange: { ...lastChange, change: 'edited' },
    });
    const cancelled = changed(edited, 'professional', { status: 'cancelled', laterStarts });
    await office.publish(booked, edited, cancelled);
    await office.settled();

    expect(office.subjects(client)).toEqual([
      '3 rendez-vous confirmés : Atelier Lumière, à partir du sam. 13 mars à 10 h 00',
      'Rendez-vous modifié : Atelier Lumière, sam. 13 mars à 10 h 00',
      '3 rendez-vous annulés : Atelier Lumière, à partir du sam. 13 mars à 10 h 00',
    ]);
    const dates = expect.stringMatching(/13 mars[^]*27 mars 2027 à 10\sh[^]*10 avril 2027 à 10\sh/);
    const texts = mailbox.mails(client.email).map(({ text }) => text);
    expect(texts).toEqual([dates, expect.stringMatching(/55\s€/), dates]);
  });

  it('names the relative, the home and the travel fee to both sides, and in the calendar', async () => {
    const address = { street: '5 rue <b>Duviard</b>', postcode: '69004', city: 'Lyon' };
    const { client, salon, booked } = await office.firstBooking({
      totalCents: 4300,
      bookedFor: { firstName: 'Léa', lastName: null },
      homeVisit: { address, feeCents: 500 },
    });
    await office.publish(booked);
    await office.settled();
    const mails = [...mailbox.mails(client.email), ...mailbox.mails(salon.email)];
    expect(mails).toHaveLength(2);
    for (const { text, html } of mails) {
      expect(text).toMatch(/Pour\s: Léa\n/);
      expect(text).toMatch(/43\s€, dont 5\s€ de déplacement/);
      expect(text).toMatch(/À domicile\s: 5 rue <b>Duviard<\/b>, 69004\sLyon/);
      expect(text).not.toContain('Lieu');
      expect(html).not.toContain('<b>Duviard');
    }
    expect(mailbox.mails(client.email).map(calendarIn)).toMatchObject([
      {
        location: expect.stringContaining(address.street),
        description: expect.stringMatching(/Pour Léa\n.*5\s€ de déplacement/),
      },
    ]);
  });

  it('never follows a cancellation with the confirmation that was delayed', async () => {
    const { client, booked } = await office.firstBooking();
    await office.publish(changed(booked, 'client', { status: 'cancelled' }));
    await office.settled();
    await office.publish(booked);
    await office.settled();
    expect(office.subjects(client)).toEqual([expect.stringContaining('annulé')]);
  });

  it('says nothing of a silent booking or of bookkeeping, and tells what a person then does', async () => {
    const { client, salon, booked } = await office.firstBooking({ silent: true });
    const moved = changed(booked, 'professional', visitAt('2027-03-16T09:00:00Z'));
    const absent = changed(moved, 'professional', { status: 'no_show' });
    const lastChange = { ...absent.state.lastChange, at: '2027-03-17T09:00:00Z' };
    const tidied = changed(absent, 'professional', { status: 'cancelled', lastChange });
    await office.publish(booked, moved, absent, tidied);
    await office.settled();
    expect(office.subjects(client)).toEqual([expect.stringContaining('déplacé')]);
    expect(office.subjects(salon)).toEqual([]);
  });

  it('waits for an account that it has not heard of, and writes to a client with none', async () => {
    const [late, guest] = [await office.stranger(), await office.stranger()];
    const { providerId } = await office.salon();
    const { email } = guest;
    const client = { accountId: null, firstName: 'Léa', lastName: null, phone: null, email };
    await office.publish(
      await office.booking(late, providerId),
      await office.booking(guest, providerId, { client }),
    );
    await office.settled('account not known yet');
    await office.introduce(late);
    await office.settled();
    expect(office.subjects(late)).toHaveLength(1);
    expect(office.lastMail(guest).text).not.toContain('/notifications');
  });
});
