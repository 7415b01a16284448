import {
  adminInvoiceRoutes as invoices,
  adminPaymentRoutes as payments,
  type AdminInvoice,
  type AdminPage,
  type AdminPayment,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { AdminInvoices } from './admin-invoices';
import { AdminPayments } from './admin-payments';
import { AdminRefunds } from './admin-refunds';

@Controller()
export class AdminMoneyController {
  constructor(
    private readonly payments: AdminPayments,
    private readonly refunds: AdminRefunds,
    private readonly invoices: AdminInvoices,
  ) {}

  @Endpoint(payments.listAdminPayments)
  listPayments(
    @Input() { query }: InputOf<typeof payments.listAdminPayments>,
  ): Promise<AdminPage<AdminPayment>> {
    return this.payments.list(query);
  }

  @Endpoint(payments.exportAdminPayments)
  exportPayments(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof payments.exportAdminPayments>,
  ): Promise<StreamableFile> {
    return this.payments.export(admin, query);
  }

  @Endpoint(payments.markPayment)
  mark(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof payments.markPayment>,
  ): Promise<AdminPayment> {
    return this.payments.mark(admin, params.id, body.status, body.reason);
  }

  @Endpoint(payments.refundPayment)
  async refund(
    @Caller() admin: Actor,
    @Input() request: InputOf<typeof payments.refundPayment>,
  ): Promise<AdminPayment> {
    await this.refunds.refund(admin, request);
    return this.payments.get(request.params.id);
  }

  @Endpoint(invoices.listAdminInvoices)
  listInvoices(
    @Input() { query }: InputOf<typeof invoices.listAdminInvoices>,
  ): Promise<AdminPage<AdminInvoice>> {
    return this.invoices.list(query);
  }

  @Endpoint(invoices.exportAdminInvoices)
  exportInvoices(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof invoices.exportAdminInvoices>,
  ): Promise<StreamableFile> {
    return this.invoices.export(admin, query);
  }

  @Endpoint(invoices.downloadAdminInvoice)
  download(
    @Caller() admin: Actor,
    @Input() { params }: InputOf<typeof invoices.downloadAdminInvoice>,
  ): Promise<StreamableFile> {
    return this.invoices.download(admin, params.id);
  }
}
