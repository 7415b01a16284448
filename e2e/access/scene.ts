import type { ProBooking } from '@belle-heure/contracts';
import { textPdf } from '@belle-heure/stand-ins';
import sharp from 'sharp';
import { signInAdmin } from '../support/admin';
import { uniqueWord } from '../support/people';
import type { Account, Salon } from '../support/site-api';
import type { Caller } from './outcomes';
import { claimsOf, eventually, hire, idOf, site, TOWN } from './people';
import { send, type Request } from './table';

const DAY_MS = 86_400_000;

/** The seven callers, and what the first client and the first professional have in common. */
export class Scene {
  /** What no answer to a stranger may hold. */
  readonly personal: string[] = [];
  /** Completed, so that it has earned points and can be reviewed. */
  visit!: ProBooking;
  conversationId!: string;
  private slotsTaken = 0;

  private constructor(
    readonly callers: Partial<Record<Caller, Account>>,
    readonly client: Account,
    readonly salon: Salon,
    readonly serviceId: string,
    readonly picture: Uint8Array,
  ) {}

  static async set(): Promise<Scene> {
    const [client, otherClient, professional, otherProfessional, admin] = await Promise.all([
      site.createClient(),
      site.createClient(),
      site.createSalon(TOWN),
      site.createSalon(TOWN),
      signInAdmin(),
    ]);
    const blank = sharp({ create: { width: 300, height: 300, channels: 3, background: '#b9c' } });
    const [staff, serviceId, picture] = await Promise.all([
      hire(professional),
      site.publishService(professional),
      blank.png().toBuffer(),
      site.publishService(otherProfessional),
    ]);
    const callers = { client, otherClient, professional, staff, otherProfessional, admin };
    const scene = new Scene(callers, client, professional, serviceId, picture);

    const policy = { instantConfirmation: true, changeCutoffHours: 1, closedOnHolidays: false };
    await scene.asOwner('PATCH /api/booking/pro/agenda', { policy });
    await scene.asOwner('PATCH /api/booking/pro/loyalty-programme', {
      enabled: true,
      threshold: 1,
    });
    scene.visit = await scene.completedVisit();
    scene.conversationId = await scene.converse(client);
    scene.personal.push(client.email, scene.visit.id, scene.conversationId);
    return scene;
  }

  get staffId(): string {
    return claimsOf(this.salon).staff_id;
  }

  asOwner<Answer = { id: string }>(route: string, body?: unknown): Promise<Answer> {
    return site.call(route, body, this.salon);
  }

  asAdmin<Answer = { id: string }>(route: string, body?: unknown): Promise<Answer> {
    return site.call(route, body, this.callers.admin);
  }

  /** The id of the first row that a search finds in one of the console's lists. */
  async foundByAdmin(list: string, search: string): Promise<string> {
    const route = `GET ${list}?search=${encodeURIComponent(search)}`;
    const [found] = (await this.asAdmin<{ items: { id: string }[] }>(route)).items;
    if (!found) throw new Error(`${route} finds nothing.`);
    return found.id;
  }

  /** A date, counted from the site's today. */
  day(days: number): string {
    return new Date(claimsOf(this.salon).iat * 1000 + days * DAY_MS).toISOString().slice(0, 10);
  }

  /** A half-hour that nothing else takes, inside the default hours in winter and summer alike. */
  freeSlot(): string {
    const slot = this.slotsTaken++;
    const midnight = Date.parse(this.day(3 + Math.floor(slot / 12)));
    if (new Date(midnight).getUTCDay() === 0) return this.freeSlot();
    return new Date(midnight + (8 + (slot % 12) / 2) * 3_600_000).toISOString();
  }

  /** The first client's, made at the desk. */
  async deskBooking(): Promise<ProBooking> {
    const route = 'POST /api/booking/pro/bookings';
    return (await this.asOwner<{ bookings: ProBooking[] }>(route, this.deskRequest())).bookings[0]!;
  }

  deskRequest(): object {
    const { serviceId, staffId, visit } = this;
    return {
      serviceIds: [serviceId],
      staffId,
      clientId: visit.clientId,
      startsAt: this.freeSlot(),
    };
  }

  async completedVisit(): Promise<ProBooking> {
    const id = await site.book(this.client, this.serviceId, this.freeSlot());
    return this.asOwner(`PUT /api/booking/pro/bookings/${id}/status`, { status: 'completed' });
  }

  async review(): Promise<string> {
    const review = { bookingId: (await this.completedVisit()).id, stars: 4, comment: 'Très bien.' };
    return eventually(() => idOf('POST /api/catalogue/reviews', review, this.client));
  }

  async converse(client: Account): Promise<string> {
    const start = { receiverId: this.salon.id };
    const id = await eventually(() => idOf('POST /api/messaging/conversations', start, client));
    await site.call('POST /api/messaging/messages', { ...start, content: 'Bonjour' }, client);
    const answer = { receiverId: claimsOf(client).sub, content: 'Bonjour à vous' };
    await this.asOwner('POST /api/messaging/messages', answer);
    return id;
  }

  /** Sends a file as the first professional. */
  async upload(route: string, request: Request): Promise<{ id: string }> {
    const response = await send(route, request, this.salon);
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return (await response.json()) as { id: string };
  }

  invoiceUpload(): Request {
    const query = { number: uniqueWord(), date: this.day(0), amountCents: '2800', status: 'paid' };
    return { query: { ...query, bookingId: this.visit.id }, file: textPdf(['Facture']) };
  }

  async invoice(): Promise<string> {
    const upload = () => this.upload('POST /api/billing/pro/invoices', this.invoiceUpload());
    return (await eventually(upload)).id;
  }
}
