import type {
  ClientRecord,
  clientRecordRoutes,
  ClientSummary,
  InputOf,
  NewClient,
  Page,
  Paging,
  ProBooking,
} from '@belle-heure/contracts';
import { ApiError, pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { toProBooking } from '../bookings/booking-views';
import { Booking } from '../bookings/booking.entity';
import { tieToVerifiedAccount } from './account-ties';
import {
  changeRecord,
  findClient,
  findSamePerson,
  openRecord,
  requirePastBirthday,
  requireRoomInFile,
} from './client-file';
import { searchClients } from './client-search';
import { toRecord, toSummaries } from './client-views';
import { ClientTie } from './client.entities';
import { copyContactToBookings } from './copy-contact';
import { FileWriter } from './file-writer';
import { NOT_UNPAID } from '../deposits/unpaid-bookings';

type Changes = InputOf<typeof clientRecordRoutes.updateClient>['body'];

@Injectable()
export class ClientsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
  ) {}

  async list(pro: Professional, query: Paging & { search?: string }): Promise<Page<ClientSummary>> {
    const { manager } = this.dataSource;
    const { skip, take } = pageWindow(query);
    const [clients, total] = await searchClients(manager, pro.providerId, query.search)
      .offset(skip)
      .limit(take)
      .getManyAndCount();
    return toPage(await toSummaries(manager, pro, clients), total, query);
  }

  async get(pro: Professional, id: string): Promise<ClientRecord> {
    const { manager } = this.dataSource;
    return toRecord(manager, pro, await findClient(manager, pro.providerId, id));
  }

  create(pro: Professional, person: NewClient): Promise<ClientRecord> {
    return this.writer.write(pro, async (file) => {
      const [same] = await findSamePerson(file, person);
      if (same) {
        const message = 'Une fiche porte déjà ce nom et ce numéro.';
        throw new ApiError(409, 'client_exists', message, { clientId: same.id });
      }
      await requireRoomInFile(file);
      const client = await openRecord(file, person);
      await tieToVerifiedAccount(file, client);
      return toRecord(file.manager, pro, client);
    });
  }

  update(pro: Professional, id: string, changes: Changes): Promise<ClientRecord> {
    const { expectedVersion, marketingConsent: choice, ...fields } = changes;
    return this.writer.write(pro, async (file) => {
      const { manager, now } = file;
      const client = await findClient(manager, pro.providerId, id);
      if ((expectedVersion ?? client.version) !== client.version) {
        const message = 'Cette fiche vient d’être modifiée. Vérifiez-la avant de recommencer.';
        throw new ApiError(409, 'client_changed', message);
      }
      requirePastBirthday(fields.birthday, now);
      // A tie that rests only on a mistyped address goes with it.
      if (fields.email !== undefined && fields.email !== client.email) {
        await manager.delete(ClientTie, { clientId: id, madeBy: 'email' });
      }
      const consent = choice && { marketingConsent: { ...choice, at: now.toISOString() } };
      await changeRecord(manager, client, { ...fields, ...consent });
      await tieToVerifiedAccount(file, client);
      await copyContactToBookings(manager, client);
      return toRecord(manager, pro, client);
    });
  }

  async history(
    { providerId }: Professional,
    id: string,
    paging: Paging,
  ): Promise<Page<ProBooking>> {
    const { manager } = this.dataSource;
    await findClient(manager, providerId, id);
    const [bookings, total] = await manager.findAndCount(Booking, {
      where: { clientId: id, ...NOT_UNPAID },
      order: { startsAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    if (total === 0) return toPage([], 0, paging);
    const salon = await loadSalon(manager, providerId);
    return toPage(
      bookings.map((booking) => toProBooking(booking, salon)),
      total,
      paging,
    );
  }
}
