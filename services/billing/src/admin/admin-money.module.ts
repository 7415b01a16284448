import { Module } from '@nestjs/common';
import { InvoicesModule } from '../invoices/invoices.module';
import { AdminInvoices } from './admin-invoices';
import { AdminMoneyController } from './admin-money.controller';
import { AdminPayments } from './admin-payments';
import { AdminRefunds } from './admin-refunds';
import { RefundSettlement } from './refund-settlement';

@Module({
  imports: [InvoicesModule],
  controllers: [AdminMoneyController],
  providers: [AdminPayments, AdminRefunds, RefundSettlement, AdminInvoices],
})
export class AdminMoneyModule {}
