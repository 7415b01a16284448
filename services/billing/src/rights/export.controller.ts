import { billingExportRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Caller, Endpoint, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ClientInvoices } from '../invoices/client-invoices';

@Controller()
export class ExportController {
  constructor(private readonly invoices: ClientInvoices) {}

  @Endpoint(routes.exportBillingData)
  async export(@Caller() actor: Actor): Promise<ResponseOf<typeof routes.exportBillingData>> {
    return { invoices: await this.invoices.all(actor) };
  }
}
