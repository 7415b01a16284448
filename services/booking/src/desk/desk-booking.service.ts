import type { DeskBooking, Position, ProBooking } from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { MINUTE_MS } from '../availability/ranges';
import { AgendaWriter } from '../bookings/agenda-writer';
import { toProBooking } from '../bookings/booking-views';
import { Booking } from '../bookings/booking.entity';
import { attemptOf, keyReused } from '../bookings/idempotency';
import { professionalAuthor, type LockedAgenda, type NewBooking } from '../bookings/locked-agenda';
import { recordForDeskBooking } from '../clients/record-for-booking';
import { HomeAddresses, homeVisitOf } from '../home-visits/home-addresses';
import { admit, claimOf } from './admit';
import { chooseLines, minutesOf, priceOf, repriced } from './desk-lines';
import { DeskRequest } from './desk-request.entity';
import { startsOf, startWithinReach } from './desk-times';
import { tellOnce } from './series-news';

type Template = Omit<NewBooking, 'id' | 'startsAt' | 'endsAt' | 'forced'>;

/** All that the bookings of a series have in common. */
async function templateOf(
  agenda: LockedAgenda,
  request: DeskBooking,
  position: Position | null,
): Promise<Template> {
  const { salon, now } = agenda;
  const chosen = await chooseLines(agenda, request.serviceIds);
  const lines = repriced(chosen.lines, request.priceCents);
  const homeVisit = request.homeVisit ? homeVisitOf(salon, request.homeVisit, position) : null;
  const client = await recordForDeskBooking(
    agenda,
    request.newClient ?? { id: request.clientId ?? '' },
  );
  const { accountId, firstName, lastName, phone } = client;
  return {
    providerId: salon.id,
    staffId: request.staffId,
    lines,
    totalCents: priceOf(lines) + (homeVisit?.feeCents ?? 0),
    location: homeVisit ? null : chosen.location,
    homeVisit,
    notes: null,
    teamNotes: request.teamNotes ?? null,
    seriesId: request.repeat ? randomUUID() : null,
    source: 'desk',
    clientId: client.id,
    accountId,
    firstName,
    lastName,
    phone,
    email: accountId ? null : client.email,
    bookedFor: null,
    status: 'confirmed',
    expiresAt: null,
    cancelledBy: null,
    idempotencyKey: null,
    requestDigest: null,
    version: 1,
    createdAt: now,
  };
}

async function bookIn(
  agenda: LockedAgenda,
  pro: Professional,
  request: DeskBooking,
  position: Position | null,
): Promise<Booking[]> {
  const { salon, now } = agenda;
  const starts = startsOf(startWithinReach(request.startsAt, now), request.repeat, salon.timeZone);
  const template = await templateOf(agenda, request, position);
  const minutes = request.durationMinutes ?? minutesOf(template.lines);
  const wanted = starts.map((start) => ({
    ...template,
    id: randomUUID(),
    startsAt: new Date(start),
    endsAt: new Date(start + minutes * MINUTE_MS),
  }));
  const terms = { override: request.override, withinHours: true };
  const forcedIds = await admit(agenda, wanted.map(claimOf), terms);
  const telling = tellOnce(wanted, now);
  const bookings: Booking[] = [];
  for (const one of wanted) {
    const forced = forcedIds.has(one.id);
    const manner = { ...telling(one), overridden: forced };
    bookings.push(await agenda.add({ ...one, forced }, professionalAuthor(pro), manner));
  }
  return bookings;
}

@Injectable()
export class DeskBookingService {
  constructor(
    private readonly writer: AgendaWriter,
    private readonly addresses: HomeAddresses,
  ) {}

  async book(pro: Professional, request: DeskBooking, key?: string): Promise<ProBooking[]> {
    const { providerId } = pro;
    const { idempotencyKey, requestDigest } = attemptOf(pro.accountId, key, request);
    const place = request.homeVisit && (await this.addresses.locate(request.homeVisit.address));

    return this.writer.write(providerId, async (agenda) => {
      const { manager, salon } = agenda;
      const earlier = idempotencyKey
        ? await manager.findOneBy(DeskRequest, { providerId, idempotencyKey })
        : null;
      if (earlier && earlier.requestDigest !== requestDigest) throw keyReused();
      const bookings = earlier
        ? await manager.find(Booking, {
            where: { id: In(earlier.bookingIds) },
            order: { startsAt: 'ASC' },
          })
        : await bookIn(agenda, pro, request, place?.position ?? null);
      if (!earlier && idempotencyKey && requestDigest) {
        const bookingIds = bookings.map(({ id }) => id);
        await manager.insert(DeskRequest, {
          providerId,
          idempotencyKey,
          requestDigest,
          bookingIds,
        });
      }
      return bookings.map((booking) => toProBooking(booking, salon));
    });
  }
}
