import {
  ADMIN_TIME_ZONE,
  INVOICE_STATUS_LABELS,
  type AdminInvoice,
  type AdminInvoiceFilters,
  type AdminPage,
  type Paging,
} from '@belle-heure/contracts';
import {
  adminPage,
  AuditLog,
  csvDay,
  csvEuros,
  csvInstant,
  type Actor,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { invoiceNotFound } from '../invoices/invoice-errors';
import { toUploadedInvoice } from '../invoices/invoice-mapper';
import { InvoiceStore } from '../invoices/invoice-store';
import { StoredInvoice } from '../invoices/invoice.entity';
import { PROVIDER_COLUMNS, providersOf, subjectOf, whereBilled } from './billed-providers';

const ORDERS = { date: 'invoice.date', amount: 'invoice.amount_cents' };

const COLUMNS: CsvColumns<AdminInvoice> = {
  Numéro: ({ number }) => number,
  Date: ({ date }) => csvDay(date),
  ...PROVIDER_COLUMNS,
  'Montant (€)': ({ amountCents }) => csvEuros(amountCents),
  Statut: ({ status }) => INVOICE_STATUS_LABELS[status],
  'Déposée le': ({ createdAt }) => csvInstant(createdAt, ADMIN_TIME_ZONE),
};

@Injectable()
export class AdminInvoices {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: InvoiceStore,
    private readonly audit: AuditLog,
  ) {}

  async list(query: AdminInvoiceFilters & Paging): Promise<AdminPage<AdminInvoice>> {
    return adminPage(await this.found(query), query);
  }

  async export(admin: Actor, filters: AdminInvoiceFilters): Promise<StreamableFile> {
    return this.audit.export(admin, 'Factures', await this.found(filters), COLUMNS);
  }

  /** Recorded, since the file may name a client. */
  async download(admin: Actor, id: string): Promise<StreamableFile> {
    const { manager } = this.dataSource;
    const invoice = await manager.findOneBy(StoredInvoice, { id, kept: true });
    if (!invoice) throw invoiceNotFound();
    const file = await this.store.read(invoice);
    const subject = await subjectOf(manager, invoice);
    await this.audit.record(manager, admin, {
      action: 'invoice.downloaded',
      targetId: id,
      subject,
    });
    return file;
  }

  private async found(filters: AdminInvoiceFilters): Promise<AdminList<AdminInvoice>> {
    const { search, status, from, to, sort, direction } = filters;
    const rows = this.dataSource.createQueryBuilder(StoredInvoice, 'invoice').where('kept');
    await whereBilled(rows, search);
    if (status) rows.andWhere('status = :status', { status });
    if (from) rows.andWhere('date >= :from', { from });
    if (to) rows.andWhere('date <= :to', { to });
    return { rows, orderBy: ORDERS[sort], direction, describe: (ids) => this.describe(ids) };
  }

  private async describe(ids: string[]): Promise<AdminInvoice[]> {
    const { manager } = this.dataSource;
    const invoices = await manager.findBy(StoredInvoice, { id: In(ids) });
    const providerOf = await providersOf(manager, invoices);
    return invoices.map((invoice) => ({
      ...toUploadedInvoice(invoice),
      provider: providerOf(invoice.providerId),
    }));
  }
}
