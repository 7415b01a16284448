import { conversationRoutes, preferenceRoutes } from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import { expectBadInputRefused, sealForTest, TEST_START } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { changed, headerOf, PostOffice, visitAt, type Person } from '../../test/post-office';
import { Notifier } from './notifier';

const office = new PostOffice();
const { messaging, mailbox, standIns } = office;
const { getPreferences, updatePreferences } = preferenceRoutes;
const { sendMessage, markRead } = conversationRoutes;
const SMTP_DOWN = expect.stringContaining('SMTP');

describe('the outbox', () => {
  it('sends, once SMTP is back, only what is still true, and keeps no secret or content', async () => {
    const { client, salon, booked } = await office.firstBooking();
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
    const { client, salon, booked } = await office.firstBooking();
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

  it('tells an owner once of each time that an outside calendar stalls', async () => {
    const { salon } = await office.firstBooking();
    const about = { id: randomUUID(), providerId: salon.providerId, timeZone: 'Europe/Paris' };
    const stall = { ...about, name: 'Perso', staffName: 'Inès', reason: 'Il est introuvable.' };
    for (const day of [20, 20, 26]) {
      const readAt = `2027-02-${day}T09:00:00.000Z`;
      await messaging.receive('booking.calendar.stalled', { ...stall, readAt });
      await office.settled();
    }
    expect(office.subjects(salon)).toEqual(Array(2).fill(expect.stringMatching(/à jour.*Perso/)));
    expect(office.lastMail(salon).text).toMatch(/introuvable[^]*Inès[^]*26\sfévrier 2027.*10\sh/);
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
    const { client, salon, booked } = await office.firstBooking();
    await messaging.ok(updatePreferences, { as: salon, body: { agendaEmail: false } });
    await messaging.ok(updatePreferences, { as: client, body: { reminderEmail: false } });
    await messaging.ok(updatePreferences, { as: client, body: { reminderSms: false } });
    expect(await messaging.ok(getPreferences, { as: client })).toEqual({
      reminderEmail: false,
      reminderSms: false,
      offerSms: true,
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
