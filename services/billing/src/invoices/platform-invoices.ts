import type { InvoiceStatus, Page, Paging, PlatformInvoice } from '@belle-heure/contracts';
import { pageWindow, toPage, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Payment } from '../payments/payment.entity';

const STATUSES: Partial<Record<string, InvoiceStatus>> = { paid: 'paid', open: 'pending' };

function toPlatformInvoice(payment: Payment): PlatformInvoice {
  const { id, kind, number, amountCents, vatCents, refundedCents, hostedUrl, pdfUrl } = payment;
  return {
    id,
    kind,
    number,
    amountCents,
    vatCents,
    refundedCents,
    hostedUrl,
    pdfUrl,
    issuedAt: payment.issuedAt.toISOString(),
    status: STATUSES[payment.status] ?? 'cancelled',
  };
}

/** Read from our copy, so the list stands while Stripe is down. The documents are Stripe's. */
@Injectable()
export class PlatformInvoices {
  constructor(private readonly dataSource: DataSource) {}

  async list({ providerId }: Professional, paging: Paging): Promise<Page<PlatformInvoice>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(Payment, {
      where: { providerId },
      order: { issuedAt: 'DESC', number: 'DESC' },
      ...pageWindow(paging),
    });
    return toPage(rows.map(toPlatformInvoice), total, paging);
  }
}
