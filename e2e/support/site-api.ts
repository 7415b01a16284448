import type { Address, ApiRoutes, AuthSession, RequestOf } from '@belle-heure/contracts';
import { finishOnboarding, payCheckout, type CardName } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { newPerson, uniqueWord, type Person } from './people';

type BodyOf<Key extends keyof ApiRoutes> =
  RequestOf<ApiRoutes[Key]> extends { body: infer Body } ? Body : never;

export interface Account extends Person {
  token: string;
}

export interface Salon extends Account {
  id: string;
  name: string;
}

export function establishmentOf(name: string, town = { postcode: '69002', city: 'Lyon' }): object {
  return {
    name,
    types: ['coiffure'],
    address: { street: '12 rue Mercière', ...town },
    phone: '01 99 00 12 34',
    experienceLevel: 'en-creation',
    workSchedule: 'temps-plein',
  };
}

/** Sets the scene through the public API, so that a test drives only the screens it is about. */
export class SiteApi {
  constructor(private readonly address?: string) {}

  private get origin(): string {
    return this.address ?? process.env.E2E_BASE_URL!;
  }

  async createClient(): Promise<Account> {
    const person = newPerson();
    const { email, password, username } = person;
    const session = await this.call<AuthSession>('POST /auth/v1/signup', {
      email,
      password,
      data: { username },
    });
    return { ...person, token: session.access_token };
  }

  /** Subscribed, and listed. */
  async createSalon(town?: Pick<Address, 'postcode' | 'city'>): Promise<Salon> {
    const salon = await this.signUpSalon(town);
    await this.subscribe(salon);
    return salon;
  }

  /** To the monthly plan. Resolves once the salon is listed. */
  async subscribe(salon: Salon, card?: CardName): Promise<void> {
    const checkout = 'POST /api/billing/pro/subscription/checkout';
    const { url } = await this.call<{ url: string }>(checkout, { plan: 'monthly' }, salon);
    await payCheckout(url, card);
    await this.call('POST /api/billing/pro/checkouts/confirm', undefined, salon);
    await this.untilFound(`/api/catalogue/establishments/${salon.id}`);
  }

  /** Opens the salon's own Stripe account. Booking hears of it a moment later. */
  async connectStripe(salon: Salon): Promise<void> {
    const onboarding = 'POST /api/billing/pro/payout-account/onboarding';
    await finishOnboarding((await this.call<{ url: string }>(onboarding, undefined, salon)).url);
    await this.call('POST /api/billing/pro/payout-account/check', undefined, salon);
  }

  /** Works alone, with the default hours: 9:00 to 18:00, 17:00 on Saturday, closed on Sunday. */
  async signUpSalon(town?: Pick<Address, 'postcode' | 'city'>): Promise<Salon> {
    const person = newPerson();
    const name = `Salon ${uniqueWord()}`;
    const session = await this.call<AuthSession>('POST /api/identity/professionals', {
      email: person.email,
      password: person.password,
      establishment: establishmentOf(name, town),
    });
    return {
      ...person,
      name,
      token: session.access_token,
      id: session.user.app_metadata.provider_id!,
    };
  }

  /** A 30-minute cut at 28 € unless said otherwise. Resolves to its id once it can be booked. */
  async publishService(
    salon: Salon,
    fields: Partial<BodyOf<'POST /api/catalogue/pro/services'>> = {},
  ): Promise<string> {
    const service = {
      title: 'Coupe',
      description: 'Shampoing, coupe et coiffage.',
      priceCents: 2800,
      category: 'coiffure',
      ...fields,
    };
    const { id } = await this.call<{ id: string }>(
      'POST /api/catalogue/pro/services',
      service,
      salon,
    );
    await this.untilFound(`/api/catalogue/services/${id}`);
    await this.untilFound(`/api/booking/availability?serviceIds=${id}`);
    return id;
  }

  async setAgenda(salon: Salon, agenda: BodyOf<'PATCH /api/booking/pro/agenda'>): Promise<void> {
    await this.call('PATCH /api/booking/pro/agenda', agenda, salon);
  }

  async book(client: Account, serviceId: string, startsAt: string): Promise<string> {
    const { firstName, lastName, phone } = client;
    const booking = { serviceIds: [serviceId], startsAt, contact: { firstName, lastName, phone } };
    return (await this.call<{ id: string }>('POST /api/booking/bookings', booking, client)).id;
  }

  /** `route` is `METHOD /path`. Any refusal fails the test. */
  async call<Answer>(route: string, body?: unknown, as?: Account): Promise<Answer> {
    const [method, path] = route.split(' ');
    const headers: Record<string, string> = body ? { 'content-type': 'application/json' } : {};
    if (as) headers.authorization = `Bearer ${as.token}`;
    const response = await fetch(this.origin + path, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
    return (response.status === 204 ? undefined : await response.json()) as Answer;
  }

  private async untilFound(path: string): Promise<void> {
    await expect
      .poll(async () => (await fetch(this.origin + path)).status, { intervals: [50] })
      .toBe(200);
  }
}
