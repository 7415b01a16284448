import type { bookingClientRoutes, ClientBooking, InputOf, Position } from '@belle-heure/contracts';
import {
  Clock,
  findReplica,
  invalidFields,
  SETTINGS,
  violatedConstraint,
  type Actor,
} from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { staffFreeAt } from '../availability/availability';
import { loadVisit, type NewVisit } from '../availability/visit';
import { recordForOnlineBooking } from '../clients/record-for-booking';
import type { BookingSettings } from '../config';
import { DepositRequests } from '../deposits/deposit-requests';
import { HomeAddresses, homeVisitOf } from '../home-visits/home-addresses';
import { AccountReplica } from '../replicas/replica.entities';
import { releaseOwnOffer } from '../waiting-list/offer-holds';
import { AgendaWriter } from './agenda-writer';
import { requireRoomUnderCaps } from './booking-caps';
import { expiryOf } from './booking-status';
import { toClientBooking } from './booking-views';
import type { Booking } from './booking.entity';
import { attemptOf, findRepeated, keyReused } from './idempotency';
import type { NewBooking } from './locked-agenda';
import { placeVisit } from './placement';

type Request = InputOf<typeof bookingClientRoutes.createBooking>['body'];
type Booker = Pick<Actor, 'accountId' | 'username'>;
type Contact = Pick<Booking, 'firstName' | 'lastName' | 'phone'>;

@Injectable()
export class NewBookingService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly addresses: HomeAddresses,
    private readonly deposits: DepositRequests,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  async book(actor: Booker, request: Request, idempotencyKey?: string): Promise<ClientBooking> {
    const booking = await this.store(actor, request, idempotencyKey);
    return this.deposits.withVoucher(actor.accountId, booking);
  }

  private async store(
    actor: Booker,
    request: Request,
    idempotencyKey?: string,
  ): Promise<ClientBooking> {
    const { manager } = this.dataSource;
    const attempt = attemptOf(actor.accountId, idempotencyKey, request);
    // A repeat gets its answer even if the service has since been withdrawn.
    const earlier = await findRepeated(manager, attempt);
    if (earlier) {
      return toClientBooking(
        earlier,
        await loadSalon(manager, earlier.providerId),
        this.clock.now(),
      );
    }
    const wanted = await loadVisit(manager, request.serviceIds, this.clock.now());
    const position = await this.checkPlace(wanted, request);
    const contact = request.contact ?? (await this.contactOf(actor));

    const booked = this.writer.write(wanted.salon.id, async (agenda) => {
      const { manager, salon, now } = agenda;
      const simultaneous = await findRepeated(manager, attempt);
      if (simultaneous) return toClientBooking(simultaneous, salon, now);

      const booker = { accountId: actor.accountId, contact, relative: request.bookedFor };
      const client = await recordForOnlineBooking(agenda, booker);
      const homeVisit = request.homeVisit ? homeVisitOf(salon, request.homeVisit, position) : null;
      const terms = await releaseOwnOffer(agenda, actor.accountId, request);
      const visit = { ...wanted, salon: terms, homeVisit: homeVisit ?? wanted.homeVisit };
      const start = Date.parse(request.startsAt);
      const [staffId] = await staffFreeAt(manager, visit, { start, staffId: request.staffId }, now);
      const placed = placeVisit(visit, start, request.expectedPriceCents, now);
      const status = salon.policy.instantConfirmation ? 'confirmed' : 'pending';
      const fields: NewBooking = {
        id: randomUUID(),
        providerId: salon.id,
        staffId,
        ...placed,
        location: homeVisit ? null : visit.location,
        homeVisit,
        bookedFor: request.bookedFor ?? null,
        clientId: client.id,
        forced: false,
        seriesId: null,
        source: 'online',
        notes: request.notes ?? null,
        ...contact,
        email: null,
        ...attempt,
        status,
        expiresAt: expiryOf({ status, startsAt: placed.startsAt }, salon.policy, now),
        cancelledBy: null,
        version: 1,
        createdAt: now,
      };
      if (this.settings.RATE_LIMITS === 'on') await requireRoomUnderCaps(agenda, fields);
      const secured = await this.deposits.apply(agenda, fields, request.expectedDeposit);
      const booking = await agenda.add(secured, { party: 'client', accountId: actor.accountId });
      return toClientBooking(booking, salon, now);
    });
    return booked.catch((error: unknown) => {
      // One key sent to two establishments at once: no lock is common to both.
      throw violatedConstraint(error) === 'booking_idempotency_idx' ? keyReused() : error;
    });
  }

  /** Refuses an address that is missing, out of place or too far; gives its position if known. */
  async checkPlace(
    visit: NewVisit,
    { homeVisit }: Pick<Request, 'homeVisit'>,
  ): Promise<Position | null> {
    if (!homeVisit) {
      if (!visit.needsAddress) return null;
      throw invalidFields({ homeVisit: ['Veuillez indiquer l’adresse du rendez-vous.'] });
    }
    if (!visit.homeVisit) {
      throw invalidFields({ homeVisit: ['Cette prestation n’est pas proposée à domicile.'] });
    }
    return (await this.addresses.requireServed(visit.salon, homeVisit.address)).position;
  }

  /** The token's username stands in while the profile has no name, or has not arrived yet. */
  private async contactOf({ accountId, username }: Booker): Promise<Contact> {
    const account = await findReplica(this.dataSource.manager, AccountReplica, accountId);
    const { firstName = null, lastName = null, phone = null } = account?.state ?? {};
    return { firstName: firstName ?? username, lastName, phone };
  }
}
