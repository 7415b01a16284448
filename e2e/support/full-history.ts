import type { ProBooking } from '@belle-heure/contracts';
import type { Stack } from '@belle-heure/stack';
import { textPdf } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { blockDay, ownerStaffId } from './full-day';
import { Mailbox } from './mailbox';
import { SiteApi, type Account, type Salon } from './site-api';

const PROFILE = {
  civility: 'Mme',
  firstName: 'Ysaline',
  lastName: 'Kerbrat',
  address: '8 impasse des Goélands, Lyon',
  phone: '+33639984242',
  socialLinks: { instagram: 'https://example.com/ysa-la-rousse' },
};
const TYPED = {
  notes: 'Allergique à l’ammoniaque',
  relative: 'Tugdual',
  waitingAs: 'Kerbrat-Le Floc’h',
  street: '5 venelle du Korrigan',
  accessNotes: 'Digicode 4521B',
  review: 'Une frange impeccable',
  question: 'Prenez-vous les chèques vacances',
  answer: 'Oui, même ceux de votre comité',
  application: 'Je rêve de rejoindre votre équipe',
};

export interface History {
  client: Account;
  salon: Salon;
  /** A visit at home, for a relative. */
  comingId: string;
  /** What the client gave or was told, each found nowhere else. */
  details: string[];
  salonNote: string;
}

async function tokenMailedTo(stack: Stack, email: string, subject: RegExp): Promise<string> {
  const mailbox = new Mailbox(stack);
  return new URL(mailbox.link(await mailbox.mail(email, subject), /#/)).hash.slice(1);
}

async function fillProfile(stack: Stack, client: Account): Promise<void> {
  const api = new SiteApi(stack.url);
  const token = await tokenMailedTo(stack, client.email, /Confirmez votre adresse/);
  await api.call('POST /api/identity/email-verification', { token });
  await api.call('PATCH /api/identity/me', PROFILE, client);
  const picture = sharp({ create: { width: 300, height: 300, channels: 3, background: '#b9c' } });
  const upload = await fetch(`${stack.url}/api/identity/me/avatar`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${client.token}`, 'content-type': 'image/png' },
    body: new Uint8Array(await picture.png().toBuffer()),
  });
  expect(upload.status).toBe(200);
}

async function attachInvoice(stack: Stack, salon: Salon, bookingId: string): Promise<void> {
  const details = { number: 'F-1', date: '2027-03-02', amountCents: '2800', status: 'paid' };
  const query = new URLSearchParams({ ...details, bookingId }).toString();
  const upload = await fetch(`${stack.url}/api/billing/pro/invoices?${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${salon.token}` },
    body: textPdf(['Facture F-1']),
  });
  expect(upload.status).toBe(201);
}

async function writeToTheSite(stack: Stack, { email }: Account): Promise<void> {
  const api = new SiteApi(stack.url);
  await api.call('POST /api/catalogue/newsletter/subscriptions', { email, consent: true });
  const token = await tokenMailedTo(stack, email, /Confirmez votre inscription/);
  await api.call('POST /api/catalogue/newsletter/confirmation', { token });
  const application = { name: PROFILE.lastName, email, message: TYPED.application };
  await api.call('POST /api/catalogue/job-applications', application);
}

async function waitForADay(
  api: SiteApi,
  salon: Salon,
  client: Account,
  cut: string,
): Promise<void> {
  await blockDay(api, salon, '2027-03-11');
  const contact = { firstName: PROFILE.firstName, lastName: TYPED.waitingAs, phone: PROFILE.phone };
  // With anyone, a staff member added later would bring an offer at some unknown moment.
  const request = { serviceIds: [cut], date: '2027-03-11', staffId: ownerStaffId(salon), contact };
  await api.call('POST /api/booking/waiting-list', request, client);
}

/** A client who has used every part of the site. */
export async function addFullHistory(stack: Stack): Promise<History> {
  const api = new SiteApi(stack.url);
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  const [cut, atHome] = await Promise.all([
    api.publishService(salon),
    api.publishService(salon, { title: 'Brushing', atHome: true }),
    fillProfile(stack, client),
    writeToTheSite(stack, client),
    api.connectStripe(salon),
  ]);
  await api.call('PATCH /api/booking/pro/loyalty-programme', { enabled: true }, salon);
  await stack.settle();

  const book = async (visit: object): Promise<string> =>
    (await api.call<{ id: string }>('POST /api/booking/bookings', visit, client)).id;
  const done = await book({
    serviceIds: [cut],
    startsAt: '2027-03-02T09:00:00Z',
    notes: TYPED.notes,
  });
  const address = { street: TYPED.street, postcode: '69002', city: 'Lyon' };
  const comingId = await book({
    serviceIds: [atHome],
    startsAt: '2027-03-09T09:00:00Z',
    bookedFor: { firstName: TYPED.relative },
    homeVisit: { address, accessNotes: TYPED.accessNotes },
  });
  const complete = `PUT /api/booking/pro/bookings/${done}/status`;
  const { clientId } = await api.call<ProBooking>(complete, { status: 'completed' }, salon);
  const salonNote = 'Formule 7.43, pose longue';
  await api.call(`POST /api/booking/pro/clients/${clientId}/notes`, { text: salonNote }, salon);
  await attachInvoice(stack, salon, done);
  await waitForADay(api, salon, client, cut);
  await stack.settle();

  const review = { bookingId: done, stars: 4, comment: TYPED.review };
  await api.call('POST /api/catalogue/reviews', review, client);
  await api.call(`PUT /api/catalogue/favourites/${cut}`, undefined, client);
  const { id } = await api.call<{ id: string }>('GET /api/identity/me', undefined, client);
  const send = 'POST /api/messaging/messages';
  await api.call(send, { receiverId: salon.id, content: TYPED.question }, client);
  await api.call(send, { receiverId: id, content: TYPED.answer }, salon);

  const { firstName, lastName, socialLinks } = PROFILE;
  const names = [client.email, client.username, firstName, lastName];
  const contact = [PROFILE.address, PROFILE.phone.slice(3), socialLinks.instagram];
  const details = [...names, ...contact, ...Object.values(TYPED)];
  return { client, salon, comingId, details, salonNote };
}
