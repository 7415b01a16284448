import type { OwnService, ProBooking, Slot } from '@belle-heure/contracts';
import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { PASSWORD } from './stack-api';

/** An account that one test makes for itself, through the public API. */
export interface Account {
  email: string;
  call: <Reply>(method: string, path: string, data?: unknown) => Promise<Reply>;
}

async function signUp(request: APIRequestContext, path: string, extra = {}): Promise<Account> {
  const email = `${randomUUID().slice(0, 8)}@essai.example`;
  const response = await request.post(path, { data: { email, password: PASSWORD, ...extra } });
  await expect(response).toBeOK();
  const headers = { authorization: `Bearer ${(await response.json()).access_token}` };
  return {
    email,
    async call(method, path, data) {
      const reply = await request.fetch(path, { method, headers, data });
      await expect(reply).toBeOK();
      return reply.json();
    },
  };
}

export function newClient(request: APIRequestContext): Promise<Account> {
  return signUp(request, '/auth/v1/signup');
}

/** In a town that the demo leaves alone, so that other specs' searches are not disturbed. */
export async function newSalon(request: APIRequestContext): Promise<Account> {
  const salon = await signUp(request, '/api/identity/professionals', {
    establishment: {
      name: 'Atelier du Lac',
      types: ['coiffure'],
      address: { street: '4 rue Royale', postcode: '74000', city: 'Annecy' },
      phone: '04 65 71 20 30',
    },
  });
  await expect(() => salon.call('GET', '/api/catalogue/pro/establishment')).toPass();
  return salon;
}

export function addService(salon: Account, fields: Partial<OwnService> = {}): Promise<OwnService> {
  return salon.call('POST', '/api/catalogue/pro/services', {
    title: 'Chignon tressé',
    description: 'Une coiffure de fête, montée sur cheveux secs.',
    priceCents: 4200,
    ...fields,
  });
}

/** Books the first free slot, once booking has heard of the service. */
export async function book(
  client: Account,
  { id }: OwnService,
  fields: Record<string, unknown> = {},
): Promise<ProBooking> {
  let slots: Slot[] = [];
  await expect(async () => {
    const path = `/api/booking/availability?serviceIds=${id}`;
    const { days } = await client.call<{ days: { slots: Slot[] }[] }>('GET', path);
    slots = days.slice(1).flatMap((day) => day.slots);
    expect(slots).not.toEqual([]);
  }).toPass();
  return client.call('POST', '/api/booking/bookings', {
    serviceIds: [id],
    startsAt: slots[0]!.startsAt,
    ...fields,
  });
}

/** Signs in through the form, and waits until the site has led on to `next`. */
export async function signInAs(page: Page, { email }: Account, next: string): Promise<void> {
  await page.goto(`/auth?next=${encodeURIComponent(next)}`);
  await page.getByLabel('Adresse email').fill(email);
  await page.getByLabel('Mot de passe').fill(PASSWORD);
  await page.getByRole('main').getByRole('button', { name: 'Se connecter' }).click();
  await expect(page).not.toHaveURL(/\/auth/);
}
