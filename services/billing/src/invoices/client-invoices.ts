import type { ClientInvoice, Page, Paging } from '@belle-heure/contracts';
import { pageWindow, toPage, type Actor } from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, type SelectQueryBuilder } from 'typeorm';
import { establishmentNameSql } from '../replicas/establishment-name';
import { BookingReplica } from '../replicas/replica.entities';
import { invoiceNotFound } from './invoice-errors';
import { toInvoice } from './invoice-mapper';
import { InvoiceStore } from './invoice-store';
import { StoredInvoice } from './invoice.entity';

type Context = Pick<ClientInvoice, 'establishmentName' | 'visitDate'>;

@Injectable()
export class ClientInvoices {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: InvoiceStore,
  ) {}

  async list(actor: Actor, paging: Paging): Promise<Page<ClientInvoice>> {
    const { skip, take } = pageWindow(paging);
    const items = await this.read(this.sentTo(actor).offset(skip).limit(take));
    return toPage(items, await this.sentTo(actor).getCount(), paging);
  }

  all(actor: Actor): Promise<ClientInvoice[]> {
    return this.read(this.sentTo(actor));
  }

  async download(actor: Actor, id: string): Promise<StreamableFile> {
    const invoice = await this.sentTo(actor).andWhere({ id }).getOne();
    if (!invoice) throw invoiceNotFound();
    return this.store.read(invoice);
  }

  /** Only the establishment where a booking was made can send its client an invoice. */
  private sentTo({ accountId }: Actor): SelectQueryBuilder<StoredInvoice> {
    return this.dataSource
      .createQueryBuilder(StoredInvoice, 'invoice')
      .innerJoin(BookingReplica, 'booking', 'booking.id = invoice.booking_id')
      .where({ kept: true })
      .andWhere(`booking.state ->> 'providerId' = invoice.provider_id::text`)
      .andWhere(`booking.state ->> 'accountId' = :accountId`, { accountId });
  }

  private async read(query: SelectQueryBuilder<StoredInvoice>): Promise<ClientInvoice[]> {
    const { entities, raw } = await query
      .addSelect(establishmentNameSql('invoice.provider_id'), 'establishmentName')
      .addSelect(`booking.state ->> 'date'`, 'visitDate')
      .orderBy({ 'invoice.date': 'DESC', 'invoice.created_at': 'DESC', 'invoice.id': 'ASC' })
      .getRawAndEntities<Context>();
    return entities.map((invoice, index) => {
      const { establishmentName = null, visitDate = invoice.date } = raw[index] ?? {};
      return { ...toInvoice(invoice), establishmentName, visitDate };
    });
  }
}
