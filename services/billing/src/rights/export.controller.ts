import { billingExportRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Caller, Endpoint, exportRows, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { ClientInvoices } from '../invoices/client-invoices';

const QUERIES = {
  deposits: `
    SELECT id AS booking_id, establishment, title, starts_at, amount_cents, status, paid_at,
      outcome, refund, refunded_cents
    FROM billing.deposit WHERE account_id = $1 ORDER BY pay_by, id`,
};

@Controller()
export class ExportController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly invoices: ClientInvoices,
  ) {}

  @Endpoint(routes.exportBillingData)
  async export(@Caller() actor: Actor): Promise<ResponseOf<typeof routes.exportBillingData>> {
    const rows = await exportRows(this.dataSource, QUERIES, actor.accountId);
    return { ...rows, invoices: await this.invoices.all(actor) };
  }
}
