import type { InvoiceDetails, Page, Paging, UploadedInvoice } from '@belle-heure/contracts';
import { pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { BookingReplica } from '../replicas/replica.entities';
import { bookingNotFound, invoiceNotFound, refuseTakenNumber } from './invoice-errors';
import { toUploadedInvoice } from './invoice-mapper';
import { InvoiceStore } from './invoice-store';
import { StoredInvoice } from './invoice.entity';
import { numberKeyOf } from './number-key';

@Injectable()
export class UploadedInvoices {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: InvoiceStore,
  ) {}

  async list({ providerId }: Professional, paging: Paging): Promise<Page<UploadedInvoice>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(StoredInvoice, {
      where: { providerId, kept: true },
      order: { date: 'DESC', createdAt: 'DESC', number: 'DESC' },
      ...pageWindow(paging),
    });
    return toPage(rows.map(toUploadedInvoice), total, paging);
  }

  async add(
    pro: Professional,
    details: InvoiceDetails,
    file: Uint8Array,
  ): Promise<UploadedInvoice> {
    await this.checkBooking(pro, details.bookingId);
    return toUploadedInvoice(await this.store.add(pro.providerId, details, file));
  }

  async edit(
    pro: Professional,
    id: string,
    changes: Partial<InvoiceDetails>,
  ): Promise<UploadedInvoice> {
    await this.find(pro, id);
    await this.checkBooking(pro, changes.bookingId);
    if (Object.keys(changes).length > 0) {
      const row = { ...changes, ...(changes.number && { numberKey: numberKeyOf(changes.number) }) };
      await this.dataSource.manager.update(StoredInvoice, id, row).catch(refuseTakenNumber);
    }
    return toUploadedInvoice(await this.find(pro, id));
  }

  async delete(pro: Professional, id: string): Promise<void> {
    await this.store.delete(await this.find(pro, id));
  }

  async download(pro: Professional, id: string): Promise<StreamableFile> {
    return this.store.read(await this.find(pro, id));
  }

  private async find({ providerId }: Professional, id: string): Promise<StoredInvoice> {
    const where = { id, providerId, kept: true };
    const invoice = await this.dataSource.manager.findOneBy(StoredInvoice, where);
    if (!invoice) throw invoiceNotFound();
    return invoice;
  }

  /** One not heard of yet passes, since the replica can lag. `ClientInvoices` checks it again. */
  private async checkBooking({ providerId }: Professional, id?: string | null): Promise<void> {
    const booking = id ? await this.dataSource.manager.findOneBy(BookingReplica, { id }) : null;
    if (booking && booking.state?.providerId !== providerId) throw bookingNotFound();
  }
}
