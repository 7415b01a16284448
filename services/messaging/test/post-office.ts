import type { EventData } from '@belle-heure/contracts';
import type { Environment } from '@belle-heure/service-kit';
import { StandIns, type Mail } from '@belle-heure/stand-ins';
import {
  eventually,
  sealForTest,
  serviceUnderTest,
  TEST_START,
  type TestService,
  type TestUser,
} from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { messagingService } from '../src/definition';
import type { BookingChange } from '../src/notifications/booking-news';

export interface Person extends TestUser {
  email: string;
  phone: string;
}

export interface BookingEvent extends EventData<'booking.booking.changed'> {
  state: BookingChange;
}

export const ADDRESS = { street: '12 rue Mercière', postcode: '69002', city: 'Lyon' };

/** An hour from `startsAt`. */
export function visitAt(startsAt: string): { startsAt: string; endsAt: string } {
  const start = Date.parse(startsAt);
  const [from, to] = [new Date(start), new Date(start + 3_600_000)];
  return { startsAt: from.toISOString(), endsAt: to.toISOString() };
}

/** The event of a booking's next version. */
export function changed(
  { id, version, state }: BookingEvent,
  by: BookingChange['lastChange']['by'],
  changes: Partial<BookingChange>,
): BookingEvent {
  const change = changes.startsAt ? 'moved' : 'status_changed';
  return {
    id,
    version: version + 1,
    state: {
      ...state,
      silent: false,
      laterStarts: [],
      previous: { status: state.status, startsAt: state.startsAt },
      lastChange: { change, by, at: TEST_START },
      cancelledBy: changes.status === 'cancelled' ? by : null,
      ...changes,
    },
  };
}

export function headerOf({ headers }: Mail, name: string): string | undefined {
  return headers.find(({ key }) => key === name)?.value;
}

/** Messaging with real SMTP and SMS stand-ins, for one test file. The test plays the other services. */
export class PostOffice {
  readonly standIns = new StandIns();
  readonly mailbox = this.standIns.mailbox;
  readonly messaging: TestService;
  private people = 0;

  constructor(settings: Environment = {}) {
    beforeAll(async () => {
      await this.standIns.start();
      Object.assign(settings, this.standIns.settings);
    });
    this.messaging = serviceUnderTest(messagingService, settings);
    afterAll(() => this.standIns.stop());
  }

  /** Someone whom messaging has not heard of yet. */
  async stranger(): Promise<Person> {
    const user = await this.messaging.tokens.user();
    const phone = `+3363998${String(++this.people).padStart(4, '0')}`;
    return { ...user, email: `${user.username}@test.example`, phone };
  }

  async introduce(person: Person): Promise<Person> {
    const { accountId: id, email, username, phone } = person;
    const names = { username, firstName: null, lastName: null };
    await this.messaging.receive('identity.account.changed', {
      id,
      version: 1,
      state: { ...names, email, phone, role: 'user', emailVerified: false, createdAt: TEST_START },
    });
    return person;
  }

  async person(): Promise<Person> {
    return this.introduce(await this.stranger());
  }

  async salon(): Promise<Person & { providerId: string }> {
    const { accountId, username, email, phone, token } = await this.person();
    const id = randomUUID();
    const owner = { accountId, username, staffId: randomUUID() };
    await this.messaging.receive('identity.provider.registered', {
      id,
      version: 1,
      state: {
        owner,
        name: 'Atelier Lumière',
        types: [],
        address: ADDRESS,
        phone,
        email,
        siret: null,
      },
    });
    return { accountId, username, email, phone, token, providerId: id };
  }

  /** The first event of a booking confirmed for 13 March at 10:00 in Paris, not yet published. */
  async booking(
    client: Person,
    providerId: string,
    details: Partial<BookingChange> = {},
  ): Promise<BookingEvent> {
    const id = randomUUID();
    const { accountId, phone } = client;
    const state: BookingChange = {
      ...visitAt('2027-03-13T09:00:00Z'),
      status: 'confirmed',
      timeZone: 'Europe/Paris',
      totalCents: 3490,
      location: null,
      notes: null,
      expiresAt: null,
      cancelledBy: null,
      providerId,
      provider: { name: 'Atelier Lumière', address: ADDRESS, phone: '+33199001234' },
      staffId: randomUUID(),
      staffName: null,
      client: { accountId, firstName: 'Zoé', lastName: 'Lœuillet', phone, email: null },
      lines: [{ serviceId: randomUUID(), title: 'Coupe', durationMinutes: 60, priceCents: 3490 }],
      sealedLinkToken: await sealForTest(`token-of-${id}`),
      lastChange: { change: 'created', by: 'client', at: TEST_START },
      previous: null,
      laterStarts: [],
      silent: false,
      ...details,
    };
    return { id, version: 1, state };
  }

  /** A booking between a new client and a new salon. */
  async firstBooking(details: Partial<BookingChange> = {}) {
    const [client, salon] = [await this.person(), await this.salon()];
    return { client, salon, booked: await this.booking(client, salon.providerId, details) };
  }

  async publish(...events: BookingEvent[]): Promise<void> {
    for (const event of events) await this.messaging.receive('booking.booking.changed', event);
  }

  /** Waits until what has not left is exactly what is held up for these reasons. */
  async settled(...reasons: unknown[]): Promise<void> {
    await eventually(async () => {
      const waiting = await this.messaging.sql<{ reason: string | null }>(
        `SELECT reason FROM messaging.notification WHERE status = 'waiting' ORDER BY reason`,
      );
      expect(waiting.map(({ reason }) => reason)).toEqual(reasons);
    });
  }

  /** With ordinary spaces. */
  subjects({ email }: { email: string }): string[] {
    return this.mailbox.mails(email).map(({ subject }) => subject.replace(/\s/g, ' '));
  }

  lastMail({ email }: { email: string }): Mail {
    const mail = this.mailbox.mails(email).at(-1);
    if (!mail) throw new Error(`No mail for ${email}.`);
    return mail;
  }
}
