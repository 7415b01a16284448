import {
  invoiceRoutes as routes,
  type ClientInvoice,
  type InputOf,
  type Page,
  type PlatformInvoice,
  type UploadedInvoice,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { ClientInvoices } from './client-invoices';
import { PlatformInvoices } from './platform-invoices';
import { UploadedInvoices } from './uploaded-invoices';

@Controller()
export class InvoicesController {
  constructor(
    private readonly platform: PlatformInvoices,
    private readonly uploaded: UploadedInvoices,
    private readonly received: ClientInvoices,
  ) {}

  @Endpoint(routes.listPlatformInvoices)
  listPlatform(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listPlatformInvoices>,
  ): Promise<Page<PlatformInvoice>> {
    return this.platform.list(pro, query);
  }

  @Endpoint(routes.listUploadedInvoices)
  listUploaded(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listUploadedInvoices>,
  ): Promise<Page<UploadedInvoice>> {
    return this.uploaded.list(pro, query);
  }

  @Endpoint(routes.uploadInvoice)
  upload(
    @Caller() pro: Professional,
    @Input() { query, file }: InputOf<typeof routes.uploadInvoice>,
  ): Promise<UploadedInvoice> {
    return this.uploaded.add(pro, query, file);
  }

  @Endpoint(routes.editInvoice)
  edit(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.editInvoice>,
  ): Promise<UploadedInvoice> {
    return this.uploaded.edit(pro, params.id, body);
  }

  @Endpoint(routes.deleteInvoice)
  delete(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteInvoice>,
  ): Promise<void> {
    return this.uploaded.delete(pro, params.id);
  }

  @Endpoint(routes.downloadUploadedInvoice)
  downloadUploaded(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.downloadUploadedInvoice>,
  ): Promise<StreamableFile> {
    return this.uploaded.download(pro, params.id);
  }

  @Endpoint(routes.listClientInvoices)
  listReceived(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.listClientInvoices>,
  ): Promise<Page<ClientInvoice>> {
    return this.received.list(actor, query);
  }

  @Endpoint(routes.downloadClientInvoice)
  downloadReceived(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.downloadClientInvoice>,
  ): Promise<StreamableFile> {
    return this.received.download(actor, params.id);
  }
}
