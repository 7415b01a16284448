import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { InvoicesModule } from '../invoices/invoices.module';
import { BillingEraser } from './billing-eraser';
import { ExportController } from './export.controller';

@Module({
  imports: [InvoicesModule],
  controllers: [ExportController],
  providers: [BillingEraser, { provide: APP_GUARD, useExisting: BillingEraser }],
})
export class RightsModule {}
