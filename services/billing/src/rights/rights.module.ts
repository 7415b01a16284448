import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { InvoicesModule } from '../invoices/invoices.module';
import { BillingEraser } from './billing-eraser';
import { ExportController } from './export.controller';
import { DeletionImpactController } from './deletion-impact.controller';
import { StripeClosure } from './stripe-closure';

@Module({
  imports: [InvoicesModule],
  controllers: [ExportController, DeletionImpactController],
  providers: [StripeClosure, BillingEraser, { provide: APP_GUARD, useExisting: BillingEraser }],
})
export class RightsModule {}
