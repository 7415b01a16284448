import { Module } from '@nestjs/common';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { ReferralsModule } from './referrals/referrals.module';
import { InvoicesModule } from './invoices/invoices.module';
import { RightsModule } from './rights/rights.module';
import { PaymentsModule } from './payments/payments.module';
import { PlacementsModule } from './placements/placements.module';
import { SubscriptionsModule } from './subscriptions/subscriptions.module';

@Module({
  imports: [
    PaymentsModule,
    SubscriptionsModule,
    PlacementsModule,
    ReferralsModule,
    InvoicesModule,
    RightsModule,
  ],
  providers: [ReplicaHandlers],
})
export class BillingModule {}
