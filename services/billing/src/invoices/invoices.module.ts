import { storageProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { ClientInvoices } from './client-invoices';
import { InvoiceStore } from './invoice-store';
import { InvoicesController } from './invoices.controller';
import { PlatformInvoices } from './platform-invoices';
import { UploadedInvoices } from './uploaded-invoices';

@Module({
  controllers: [InvoicesController],
  providers: [storageProvider, InvoiceStore, PlatformInvoices, UploadedInvoices, ClientInvoices],
  exports: [InvoiceStore, ClientInvoices],
})
export class InvoicesModule {}
