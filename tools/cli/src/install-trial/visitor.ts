import type { ApiRoutes, AuthSession, ResponseOf } from '@belle-heure/contracts';
import { ok } from 'node:assert/strict';

type Reply<Key extends keyof ApiRoutes> = ResponseOf<ApiRoutes[Key]>;

async function fetched(url: string, init?: RequestInit): Promise<Response> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return reply;
}

async function call<Answer>(url: string, body?: object, token?: string): Promise<Answer> {
  const reply = await fetched(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  return (await reply.json()) as Answer;
}

/** Reads a page that the server renders, every file that it names, and the mailbox's font. */
export async function browse(site: string, mailbox: string): Promise<void> {
  const page = await (await fetched(`${site}/services`)).text();
  ok(page.includes('Prendre RDV'), 'The server did not render the list of services.');
  const files = page.match(/(?<=")\/assets\/[^"]+\.\w+(?=")/g) ?? [];
  ok(files.length > 0, 'The page names no script or style sheet.');
  const urls = [...files.map((file) => site + file), `${mailbox}/assets/figtree.woff2`];
  for (const url of new Set(urls)) await (await fetched(url)).arrayBuffer();
}

export function signIn(site: string, credentials: object): Promise<AuthSession> {
  return call(`${site}/auth/v1/token?grant_type=password`, credentials);
}

/** Signs up, searches the demo and books. Resolves to a line about the booking. */
export async function bookAVisit(site: string): Promise<string> {
  const account = { email: 'zoe@example.org', password: 'un mot de passe assez long' };
  const { access_token: token } = await call<AuthSession>(`${site}/auth/v1/signup`, account);
  const found = await call<Reply<'GET /api/catalogue/services'>>(
    `${site}/api/catalogue/services?search=coupe&location=Lyon&category=coiffure`,
  );
  const [service] = found.items;
  ok(service, 'The search found no service.');
  const { days } = await call<Reply<'GET /api/booking/availability'>>(
    `${site}/api/booking/availability?serviceIds=${service.id}`,
  );
  const slot = days.flatMap(({ slots }) => slots).at(-1);
  ok(slot, `"${service.title}" has no free time.`);

  const bookings = `${site}/api/booking/bookings`;
  const contact = { firstName: 'Zoé', lastName: 'Martin', phone: '06 39 98 12 34' };
  const request = { serviceIds: [service.id], startsAt: slot.startsAt, contact };
  const booking = await call<Reply<'POST /api/booking/bookings'>>(bookings, request, token);
  const own = await call<Reply<'GET /api/booking/bookings'>>(bookings, undefined, token);
  ok(own.items[0]?.id === booking.id, 'The booking is not among those of its client.');
  return `Booked "${service.title}" for ${booking.startsAt}: ${booking.status}`;
}
