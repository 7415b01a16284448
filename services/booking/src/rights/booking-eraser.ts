import type { EventData } from '@belle-heure/contracts';
import { AccountEraser, Clock, OnEvent, type ErasedPerson } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { AgendaWriter } from '../bookings/agenda-writer';
import { BookingHistory } from '../bookings/booking-history.entity';
import { Booking } from '../bookings/booking.entity';
import { endCalendarAccess } from '../calendars/forget-calendars';
import { Client, ClientTie } from '../clients/client.entities';
import { forgetRequests } from '../waiting-list/forget-requests';
import { eraseRejectedRows } from '../imports/retention';
import { anonymiseBookings } from './anonymise-bookings';
import { closeAgenda } from './close-agenda';
import { ErasedAccount } from './erased-account.entity';
import { releaseRecords } from './release-records';

@Injectable()
export class BookingEraser extends AccountEraser {
  constructor(
    dataSource: DataSource,
    clock: Clock,
    private readonly writer: AgendaWriter,
  ) {
    super('booking', ErasedAccount, dataSource, clock);
  }

  @OnEvent('identity.account.deleted')
  deleted(manager: EntityManager, event: EventData<'identity.account.deleted'>): Promise<void> {
    return this.begin(manager, event);
  }

  protected async erase(manager: EntityManager, person: ErasedPerson): Promise<void> {
    const { accountId, providerId: closing } = person;
    // Locked in one order, so that two erasures cannot wait for each other.
    const salons = await manager.query<{ id: string }[]>(
      `SELECT id FROM booking.agenda WHERE id IN (
         SELECT provider_id FROM booking.booking WHERE account_id = $1
         UNION SELECT provider_id FROM booking.client_tie WHERE account_id = $1
         UNION SELECT provider_id FROM booking.waiting_request WHERE account_id = $1
         UNION SELECT $2::uuid)
       ORDER BY id FOR NO KEY UPDATE`,
      [accountId, closing],
    );
    if (closing) await closeAgenda(manager, this.writer, closing, this.clock.now());
    for (const { id: providerId } of salons) {
      await forgetRequests(manager, providerId, accountId);
      const clientIds = await releaseRecords(manager, providerId, person, this.clock.now());
      const theirs = [
        { providerId, accountId },
        { providerId, clientId: In(clientIds) },
      ];
      if (await manager.existsBy(Booking, theirs)) {
        await anonymiseBookings(await this.writer.open(manager, providerId), theirs);
      }
      await manager.delete(ClientTie, { providerId, accountId });
      // Their notes and loyalty cards go with them.
      await manager.delete(Client, { id: In(clientIds) });
    }
    await endCalendarAccess(manager, accountId);
    if (person.verifiedEmail) await eraseRejectedRows(manager, person.verifiedEmail);
    await manager.update(BookingHistory, { accountId }, { accountId: null });
  }
}
