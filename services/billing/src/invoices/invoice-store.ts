import {
  INVOICE_KEPT_YEARS,
  INVOICE_MEDIA_TYPES,
  INVOICE_SPACE_MEGABYTES,
  type InvoiceDetails,
} from '@belle-heure/contracts';
import { attachment, Clock, STORAGE, type Storage, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable, type StreamableFile } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, LessThanOrEqual } from 'typeorm';
import { invoiceNotFound, refuseTakenNumber, spaceFull, unreadableInvoice } from './invoice-errors';
import { invoiceFormatOf } from './invoice-format';
import { fileNameOf } from './invoice-mapper';
import { StoredInvoice } from './invoice.entity';
import { numberKeyOf } from './number-key';

/** Far longer than any upload takes. */
const ABANDONED_AFTER_MS = 3_600_000;
const ERASED_AT_ONCE = 200;

const keyOf = ({ id, providerId, format }: StoredInvoice): string =>
  `invoices/${providerId}/${id}.${format}`;

const endOfKeeping = (uploadedAt: Date): Date =>
  new Date(Date.UTC(uploadedAt.getUTCFullYear() + INVOICE_KEPT_YEARS + 1, 0, 1));

/**
 * A row is written before its file and deleted after it, so whatever a crash leaves behind has a
 * row that comes due. As a sweep, it erases those, and the invoices whose years of keeping are over.
 */
@Injectable()
export class InvoiceStore implements Sweep {
  readonly everyMs = 5 * 60_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(STORAGE) private readonly storage: Storage,
  ) {}

  async add(providerId: string, details: InvoiceDetails, file: Uint8Array): Promise<StoredInvoice> {
    const format = invoiceFormatOf(file);
    if (!format) throw unreadableInvoice();
    const createdAt = this.clock.now();
    const discardAt = new Date(createdAt.getTime() + ABANDONED_AFTER_MS);
    const facts = { id: randomUUID(), providerId, format, bytes: file.byteLength, createdAt };
    const numberKey = numberKeyOf(details.number);
    const invoice = { ...details, ...facts, numberKey, kept: false, discardAt };
    await this.dataSource.manager.insert(StoredInvoice, invoice);
    try {
      await this.storage.put(keyOf(invoice), file, INVOICE_MEDIA_TYPES[format]);
      await this.keep(invoice);
    } catch (error) {
      await this.delete(invoice);
      refuseTakenNumber(error);
    }
    return invoice;
  }

  async read(invoice: StoredInvoice): Promise<StreamableFile> {
    const file = await this.storage.get(keyOf(invoice));
    if (!file) throw invoiceNotFound();
    return attachment(file, INVOICE_MEDIA_TYPES[invoice.format], fileNameOf(invoice));
  }

  async delete(invoice: StoredInvoice): Promise<void> {
    const discarded = { kept: false, discardAt: this.clock.now() };
    await this.dataSource.manager.update(StoredInvoice, invoice.id, discarded);
    // It is gone whatever becomes of its file: the sweep tries again, and logs a failure.
    await this.erase(invoice).catch(() => undefined);
  }

  async run(): Promise<void> {
    const due = await this.dataSource.manager.find(StoredInvoice, {
      where: { discardAt: LessThanOrEqual(this.clock.now()) },
      take: ERASED_AT_ONCE,
    });
    for (const invoice of due) await this.erase(invoice);
  }

  private keep({ id, providerId, bytes, createdAt }: StoredInvoice): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`invoices ${providerId}`]);
      const used = (await manager.sum(StoredInvoice, 'bytes', { providerId, kept: true })) ?? 0;
      if (used + bytes > INVOICE_SPACE_MEGABYTES * 1024 * 1024) throw spaceFull();
      await manager.update(StoredInvoice, id, { kept: true, discardAt: endOfKeeping(createdAt) });
    });
  }

  private async erase(invoice: StoredInvoice): Promise<void> {
    await this.storage.delete(keyOf(invoice));
    await this.dataSource.manager.delete(StoredInvoice, invoice.id);
  }
}
