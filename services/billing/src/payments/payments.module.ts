import { Global, Module } from '@nestjs/common';
import { Checkouts } from '../checkouts/checkouts';
import { Customers } from '../customers/customers';
import { Mirror } from '../reconciliation/mirror';
import { Reconciliation } from '../reconciliation/reconciliation';
import { Prices } from '../stripe/prices';
import { StripeApi } from '../stripe/stripe-api';
import { Notices } from '../notices/notices';
import { Standings } from '../subscriptions/standings';
import { Webhooks } from '../webhooks/webhooks';
import { WebhooksController } from '../webhooks/webhooks.controller';
import { RefundWatch } from './refund-watch';
import { Refunds } from './refunds';

const SHARED = [StripeApi, Prices, Customers, Checkouts, Refunds, Mirror, Reconciliation, Notices];

/** What every feature that takes money builds on. */
@Global()
@Module({
  controllers: [WebhooksController],
  providers: [...SHARED, Standings, Webhooks, RefundWatch],
  exports: SHARED,
})
export class PaymentsModule {}
