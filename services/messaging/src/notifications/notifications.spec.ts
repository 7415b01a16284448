import { conversationRoutes, preferenceRoutes } from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import type { Mail } from '@belle-heure/stand-ins';
import { expectBadInputRefused, sealForTest, TEST_START } from '@belle-heure/testing';
import ICAL from 'ical.js';
import { randomUUID } from 'node:crypto';
import { changed, headerOf, PostOffice, visitAt, type Person } from '../../test/post-office';
import { Notifier } from './notifier';

const office = new PostOffice();
const { messaging, mailbox, standIns } = office;
const { getPreferences, updatePreferences } = preferenceRoutes;
const { sendMessage, markRead } = conversationRoutes;
const SMTP_DOWN = expect.stringContaining('SMTP');

function calendarIn({ attachments }: Mail): Record<string, string> {
  const file = attachments.find(({ filename }) => filename === 'rendez-vous.ics');
  const calendar = ICAL.Component.fromString(Buffer.from(file?.base64 ?? '', 'base64').toString());
  const properties = [calendar, ...calendar.getAllSubcomponents()].flatMap((part) =>
    part.getAllProperties(),
  );
  return Object.fromEntries(properties.map((it) => [it.name, String(it.getFirstValue())]));
}

async function aBooking(details: Parameters<PostOffice['booking']>[2] = {}) {
  const [client, salon] = [await office.person(), await office.salon()];
  return { client, salon, booked: await office.booking(client, salon.providerId, details) };
}

describe('booking mail', () => {
  it('keeps one calendar UID through booking, two moves and a cancellation, each sent once', async () => {
    const { client, salon, booked } = await aBooking();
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
    const { client, salon, booked } = await aBooking({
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
    const { client, booked } = await aBooking({ laterStarts, lastChange });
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
    const { client, salon, booked } = await aBooking({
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
    const { client, booked } = await aBooking();
    await office.publish(changed(booked, 'client', { status: 'cancelled' }));
    await office.settled();
    await office.publish(booked);
    await office.settled();
    expect(office.subjects(client)).toEqual([expect.stringContaining('annulé')]);
  });

  it('says nothing of a silent booking or of bookkeeping, and tells what a person then does', async () => {
    const { client, salon, booked } = await aBooking({ silent: true });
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

describe('the outbox', () => {
  it('sends, once SMTP is back, only what is still true, and keeps no secret or content', async () => {
    const { client, salon, booked } = await aBooking();
    const moved = changed(booked, 'professional', visitAt('2027-03-16T09:00:00Z'));
    const begun = await office.booking(client, salon.providerId, {
      ...visitAt('2027-03-01T07:30:00Z'),
      silent: true,
    });
    const stored = async () =>
      JSON.stringify(await messaging.sql('SELECT * FROM messaging.notification'));
    await standIns.smtp.stop();
    await office.publish(booked, moved);
    await messaging.receive('booking.reminder.due', begun);
    await office.settled(SMTP_DOWN, SMTP_DOWN, SMTP_DOWN, null);
    expect(await stored()).toContain(booked.state.sealedLinkToken);
    expect(await stored()).not.toContain('token-of');

    messaging.setClock('2027-03-01T09:00:00Z');
    await standIns.smtp.start();
    await office.settled();
    expect(office.subjects(client)).toEqual([expect.stringMatching(/déplacé.*16 mars/)]);
    expect(await stored()).not.toMatch(/Zoé|sealed|@/);
    expect(messaging.logs.join()).not.toMatch(/Zoé|token-of|@test\.example/);
  });

  it('gives up on a refused address, retries a deferred one, and holds up nobody', async () => {
    const { client, salon, booked } = await aBooking();
    const deferred = await office.person();
    standIns.smtp.refusals.set(client.email, 550).set(deferred.email, 451);
    await office.publish(booked, await office.booking(deferred, salon.providerId));
    await office.settled(expect.stringContaining('451'));
    expect(office.subjects(salon)).toHaveLength(2);

    standIns.smtp.refusals.clear();
    await office.settled();
    expect(office.subjects(client)).toEqual([]);
    const [row] = await messaging.sql<{ id: string }>(
      'SELECT id FROM messaging.notification WHERE account_id = $1',
      [deferred.accountId],
    );
    expect(headerOf(office.lastMail(deferred), 'message-id')).toBe(
      `<${row?.id}@belle-heure.example>`,
    );
    expect(messaging.logs.join()).not.toContain(client.email);
  });

  it('sends each mail once from two processes', async () => {
    const replica = await startService(messaging.definition, {
      ...messaging.env,
      LOG_LEVEL: 'silent',
    });
    const addresses = Array.from({ length: 40 }, (_, index) => `reader-${index}@test.example`);
    const sealedUnsubscribeToken = await sealForTest('leave');
    mailbox.clear();
    try {
      await messaging.dataSource.transaction(async (manager) => {
        for (const address of [...addresses, ...addresses]) {
          const data = { id: randomUUID(), email: address, sealedUnsubscribeToken };
          const notice = { cause: address, to: { address }, data };
          await replica.app.get(Notifier).queue(manager, 'newsletter-welcome', notice);
        }
      });
      await office.settled();
    } finally {
      await replica.stop();
    }
    expect(
      mailbox
        .mails()
        .flatMap(({ to }) => to)
        .sort(),
    ).toEqual(addresses.sort());
  });

  it('mails an unread message, unless it was read while SMTP was down', async () => {
    const [sender, absent, reader] = [
      await office.person(),
      await office.person(),
      await office.person(),
    ];
    const write = ({ accountId: receiverId }: Person) =>
      messaging.ok(sendMessage, { as: sender, body: { receiverId, content: 'À samedi ?' } });
    const [unread, read] = [await write(absent), await write(reader)];
    await standIns.smtp.stop();
    messaging.setClock('2027-03-01T08:00:00Z');
    await office.settled(SMTP_DOWN, SMTP_DOWN);
    await messaging.ok(markRead, { as: reader, params: { id: read.conversationId }, body: {} });
    await standIns.smtp.start();
    await office.settled();

    expect(office.subjects(absent)).toEqual([`Nouveau message de ${sender.username}`]);
    expect(office.lastMail(absent).text).toContain('> À samedi ?');
    expect(office.lastMail(absent).text).toContain(
      `/messages?conversation=${unread.conversationId}`,
    );
    expect(office.subjects(reader)).toEqual([]);
  });
});

describe('mail that other services ask for', () => {
  async function linkRequest(expiresAt = '2027-03-02T07:00:00Z') {
    const { email, accountId } = await office.stranger();
    const sealedToken = await sealForTest('secret');
    return { id: randomUUID(), email, accountId, sealedToken, expiresAt };
  }

  it('carries the link that verifies an address, unless it is dead already', async () => {
    const [request, dead] = [await linkRequest(), await linkRequest('2027-03-01T06:00:00Z')];
    for (const event of [request, request, dead]) {
      await messaging.receive('identity.verification.requested', event);
    }
    await office.settled();
    expect(office.subjects(request)).toEqual(['Confirmez votre adresse e-mail']);
    expect(office.lastMail(request).text).toContain('http://site.test/confirmer-email#secret');
    expect(office.subjects(dead)).toEqual([]);
  });

  it('carries a reset link and a change of address, each to the address that it names', async () => {
    const [reset, change] = [await linkRequest(), await linkRequest()];
    await messaging.receive('identity.password-reset.requested', reset);
    await messaging.receive('identity.email-change.requested', change);
    await office.settled();
    expect(office.lastMail(reset).text).toContain('http://site.test/auth?reset=true#secret');
    expect(office.lastMail(change).text).toContain('http://site.test/changer-email#secret');
  });

  it('invites a staff member, naming the establishment', async () => {
    const request = { ...(await linkRequest()), establishmentName: 'Atelier <b>Zoé</b>' };
    await messaging.receive('identity.staff-invitation.requested', request);
    await office.settled();
    const { text, html } = office.lastMail(request);
    expect(text).toContain('http://site.test/invitation#secret');
    expect(text).toContain('Atelier <b>Zoé</b>');
    expect(html).not.toContain('<b>Zoé');
  });

  it('asks a subscriber to confirm, then offers to unsubscribe in one click', async () => {
    const request = await linkRequest();
    await messaging.receive('catalogue.newsletter.requested', request);
    await office.settled();
    expect(office.lastMail(request).text).toContain('/newsletter/confirmation#secret');

    const sealedUnsubscribeToken = await sealForTest('leave');
    await messaging.receive('catalogue.newsletter.confirmed', {
      ...request,
      sealedUnsubscribeToken,
    });
    await office.settled();
    const welcome = office.lastMail(request);
    expect(welcome.text).toContain('/newsletter/desinscription#leave');
    expect(headerOf(welcome, 'list-unsubscribe')).toMatch(/^<http:.*one-click\?token=leave>$/);
    expect(headerOf(welcome, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  });

  it('passes a job application to the operator, who can answer it', async () => {
    await messaging.receive('catalogue.application.received', {
      id: randomUUID(),
      offerId: null,
      offerTitle: null,
      name: 'Inès Martin',
      email: 'ines@test.example',
      link: null,
      message: 'Bonjour,\nje postule.',
      createdAt: TEST_START,
    });
    await office.settled();
    const mail = office.lastMail({ email: 'equipe@belle-heure.example' });
    expect(mail.subject).toBe('Candidature de Inès Martin');
    expect(mail.text).toContain('> Bonjour,\n> je postule.');
    expect(headerOf(mail, 'reply-to')).toBe('ines@test.example');
  });
});

describe('preferences', () => {
  it('stop what a person turned off, for that person alone', async () => {
    const { client, salon, booked } = await aBooking();
    await messaging.ok(updatePreferences, { as: salon, body: { agendaEmail: false } });
    await messaging.ok(updatePreferences, { as: client, body: { reminderEmail: false } });
    await messaging.ok(updatePreferences, { as: client, body: { reminderSms: false } });
    expect(await messaging.ok(getPreferences, { as: client })).toEqual({
      reminderEmail: false,
      reminderSms: false,
      reviewEmail: true,
      messageEmail: true,
      agendaEmail: true,
      smsAvailable: true,
    });
    await office.publish(booked);
    await messaging.receive('booking.reminder.due', booked);
    await office.settled();
    const completed = changed(booked, 'professional', { status: 'completed' });
    await messaging.receive('booking.review-invitation.due', completed);
    await office.settled();

    expect(office.subjects(client)).toEqual([
      expect.stringContaining('confirmé'),
      'Votre avis sur Atelier Lumière',
    ]);
    expect(mailbox.mails(client.email).map((mail) => headerOf(mail, 'list-unsubscribe'))).toEqual([
      undefined,
      '<http://site.test/notifications>',
    ]);
    expect(mailbox.sms(client.phone)).toEqual([]);
    expect(office.subjects(salon)).toEqual([]);
  });

  it('refuse bad input', async () => {
    const request = { as: await office.stranger(), body: { messageEmail: false } };
    await expectBadInputRefused(messaging, updatePreferences, request);
  });
});
