import { Module } from '@nestjs/common';
import { AdminMoneyModule } from './admin/admin-money.module';
import { ConnectModule } from './connect/connect.module';
import { PaidDepositsModule } from './paid-deposits/paid-deposits.module';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { ReferralsModule } from './referrals/referrals.module';
import { InvoicesModule } from './invoices/invoices.module';
import { RightsModule } from './rights/rights.module';
import { PaymentsModule } from './payments/payments.module';
import { PlacementsModule } from './placements/placements.module';
import { SubscriptionsModule } from './subscriptions/subscriptions.module';
import { StatisticsModule } from './statistics/statistics.module';
import { DepositsModule } from './deposits/deposits.module';

@Module({
  imports: [
    PaymentsModule,
    ConnectModule,
    PaidDepositsModule,
    DepositsModule,
    AdminMoneyModule,
    SubscriptionsModule,
    PlacementsModule,
    ReferralsModule,
    InvoicesModule,
    RightsModule,
    StatisticsModule,
  ],
  providers: [ReplicaHandlers],
})
export class BillingModule {}
