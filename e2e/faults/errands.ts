import type { AuthSession, Availability, ClientBooking, ProBooking } from '@belle-heure/contracts';
import type { Dice } from '@belle-heure/demo-data';
import { payCheckout } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { newPerson, uniqueWord } from '../support/people';
import { establishmentOf, type Account } from '../support/site-api';
import { insist, Outage, type PatientApi } from './patient-api';
import type { Promises } from './promises';
import type { Shop } from './town';

export interface Walker {
  api: PatientApi;
  dice: Dice;
  promises: Promises;
}

/** One of the first free times, which others want too. */
async function soonestTime({ api, dice }: Walker, { serviceId }: Shop): Promise<string> {
  const query = `serviceIds=${serviceId}&from=2027-03-08&to=2027-04-08`;
  const { body } = await api.call<Availability>(`GET /api/booking/availability?${query}`);
  return dice.pick(body.days.flatMap(({ slots }) => slots).slice(0, 2)).startsAt;
}

function note({ promises }: Walker, id: string, change: object): void {
  promises.bookings.set(id, { ...promises.bookings.get(id)!, ...change });
}

async function book(walker: Walker, as: Account, shop: Shop): Promise<ClientBooking | null> {
  const [notes, startsAt] = [randomUUID(), await soonestTime(walker, shop)];
  const request = { as, key: notes, body: { serviceIds: [shop.serviceId], startsAt, notes } };
  const route = 'POST /api/booking/bookings';
  const { status, body } = await walker.api.call<ClientBooking>(route, request, [409]);
  if (status === 409) {
    expect(body.code).toBe('slot_unavailable');
    walker.promises.lostRaces += 1;
    return null;
  }
  note(walker, body.id, { notes, startsAt, status: body.status });
  return body;
}

async function move(walker: Walker, as: Account, shop: Shop, id: string): Promise<void> {
  const body = { startsAt: await soonestTime(walker, shop) };
  const route = `POST /api/booking/bookings/${id}/move`;
  const answer = await walker.api.call(route, { as, body }, [409]);
  if (answer.status === 409) return expect(answer.body.code).toBe('slot_unavailable');
  note(walker, id, body);
  walker.promises.moves += 1;
}

async function cancel(walker: Walker, as: Account, id: string): Promise<void> {
  const route = `POST /api/booking/bookings/${id}/cancel`;
  const { status, repeated } = await walker.api.call(route, { as }, [409]);
  expect(status === 200 || repeated, 'only a second cancellation is refused').toBe(true);
  note(walker, id, { status: 'cancelled' });
}

/** The visit takes place, earns points, and is reviewed if catalogue hears of it soon. */
async function complete(walker: Walker, client: Account, shop: Shop, id: string): Promise<void> {
  const { api, promises } = walker;
  const body = { status: 'completed' };
  const route = `PUT /api/booking/pro/bookings/${id}/status`;
  const { clientId } = (await api.call<ProBooking>(route, { as: shop, body })).body;
  note(walker, id, body);
  const key = randomUUID();
  await api.call(`POST /api/booking/pro/loyalty-cards/${clientId}/bonus`, { as: shop, key });
  promises.bonuses.push(key);
  const review = { as: client, body: { bookingId: id, stars: 5 } };
  for (let attempt = 0; attempt < 4; attempt += 1) {
    const answer = await api.call('POST /api/catalogue/reviews', review, [404, 409]);
    if (answer.status === 201 || answer.body.code === 'already_reviewed') {
      return void promises.reviewedBookings.push(id);
    }
    await sleep(400);
  }
}

export async function visit(walker: Walker, client: Account, shop: Shop): Promise<void> {
  const booking = await book(walker, client, shop);
  if (!booking) return;
  await move(walker, client, shop, booking.id);
  if (walker.dice.roll(3) === 0) await cancel(walker, client, booking.id);
  else await complete(walker, client, shop, booking.id);
}

export async function payDeposit(walker: Walker, client: Account, shop: Shop): Promise<void> {
  const booking = await book(walker, client, shop);
  if (!booking) return;
  const request = { as: client, body: { voucher: booking.depositVoucher } };
  const { body } = await walker.api.call<{ url: string }>('POST /api/billing/deposits', request);
  await insist(() => payCheckout(body.url));
  walker.promises.paidDeposits.add(booking.id);
  note(walker, booking.id, { status: 'confirmed' });
  // Often before booking has heard of the payment, which must come back all the same.
  if (walker.dice.roll(2) === 0) await cancel(walker, client, booking.id);
}

export async function write({ api, promises }: Walker, as: Account, shop: Shop): Promise<void> {
  const key = randomUUID();
  const body = { receiverId: shop.id, content: key };
  await api.call('POST /api/messaging/messages', { as, key, body });
  promises.messages.push(key);
}

/** If the answer to a sign-up was lost, the account exists, and its owner signs in. */
async function signUp(api: PatientApi, route: string, more: object = {}): Promise<AuthSession> {
  const { email, password } = newPerson();
  const body = { email, password, ...more };
  const first = await api.call<AuthSession>(route, { body }, [409, 422]);
  if (first.status < 300) return first.body;
  expect(first.repeated, JSON.stringify(first.body)).toBe(true);
  const signIn = 'POST /auth/v1/token?grant_type=password';
  return (await api.call<AuthSession>(signIn, { body: { email, password } })).body;
}

export async function join({ api, promises }: Walker): Promise<void> {
  const { access_token: token, user } = await signUp(api, 'POST /auth/v1/signup');
  const body = { firstName: uniqueWord() };
  await api.call('PATCH /api/identity/me', { as: { token }, body });
  promises.accounts.set(user.email, body.firstName);
}

/** The owner never comes back from Stripe's page, so only its webhooks can tell. */
export async function openSalon({ api, promises }: Walker): Promise<void> {
  const establishment = establishmentOf(`Salon ${uniqueWord()}`);
  const session = await signUp(api, 'POST /api/identity/professionals', { establishment });
  const request = { as: { token: session.access_token }, body: { plan: 'monthly' } };
  const route = 'POST /api/billing/pro/subscription/checkout';
  await insist(async () => {
    const { status, body } = await api.call<{ url: string }>(route, request, [409]);
    if (status === 409) throw new Outage(JSON.stringify(body));
    await insist(() => payCheckout(body.url));
  });
  promises.subscribedSalons.push(session.user.app_metadata.provider_id!);
}
