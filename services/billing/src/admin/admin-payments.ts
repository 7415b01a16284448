import {
  type AdminPage,
  type AdminPayment,
  type AdminPaymentFilters,
  type Paging,
  type PaymentMark,
} from '@belle-heure/contracts';
import { adminPage, AuditLog, type Actor, type AdminList } from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { Payment } from '../payments/payment.entity';
import { PAYMENT_COLUMNS, toAdminPayment } from './admin-payment-mapper';
import { providersOf, subjectOf, whereBilled } from './billed-providers';
import { midnight } from './midnight';
import { paymentNotFound } from './payment-errors';
import { STATUS_SQL } from './payment-status';
import { RefundOrder } from './refund-order.entity';

const ORDERS = { date: 'payment.issued_at', amount: 'payment.amount_cents' };

@Injectable()
export class AdminPayments {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
  ) {}

  async list(query: AdminPaymentFilters & Paging): Promise<AdminPage<AdminPayment>> {
    return adminPage(await this.found(query), query);
  }

  async export(admin: Actor, filters: AdminPaymentFilters): Promise<StreamableFile> {
    return this.audit.export(admin, 'Paiements', await this.found(filters), PAYMENT_COLUMNS);
  }

  async get(id: string): Promise<AdminPayment> {
    const [payment] = await this.describe([id]);
    if (!payment) throw paymentNotFound();
    return payment;
  }

  async mark(admin: Actor, id: string, mark: PaymentMark, reason: string): Promise<AdminPayment> {
    await this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const payment = await manager.findOne(Payment, { where: { id }, lock });
      if (!payment || payment.mark === mark) return;
      await manager.update(Payment, id, { mark });
      const subject = await subjectOf(manager, payment);
      const action = `payment.marked-${mark}` as const;
      await this.audit.record(manager, admin, { action, targetId: id, subject, reason });
    });
    return this.get(id);
  }

  private async found(filters: AdminPaymentFilters): Promise<AdminList<AdminPayment>> {
    const { search, status, kind, from, to, sort, direction } = filters;
    const rows = this.dataSource.createQueryBuilder(Payment, 'payment');
    await whereBilled(rows, search);
    if (status) rows.andWhere(`${STATUS_SQL} = :status`, { status });
    if (kind) rows.andWhere('kind = :kind', { kind });
    if (from) rows.andWhere('issued_at >= :from', { from: midnight(from) });
    if (to) rows.andWhere('issued_at < :to', { to: midnight(to, 1) });
    return { rows, orderBy: ORDERS[sort], direction, describe: (ids) => this.describe(ids) };
  }

  private async describe(ids: string[]): Promise<AdminPayment[]> {
    const { manager } = this.dataSource;
    const pending = await manager.findBy(RefundOrder, { paymentId: In(ids), status: 'pending' });
    const payments = await manager.findBy(Payment, { id: In(ids) });
    const providerOf = await providersOf(manager, payments);
    return payments.map((payment) => {
      const order = pending.find(({ paymentId }) => paymentId === payment.id);
      return toAdminPayment(payment, providerOf(payment.providerId), order?.amountCents ?? null);
    });
  }
}
