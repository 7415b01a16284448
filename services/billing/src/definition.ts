import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { RefundOrder } from './admin/refund-order.entity';
import { AdminMoney1798156834000 } from './migrations/1798156834000-admin-money';
import { ProviderNames } from './replicas/provider-names';
import { BillingModule } from './billing.module';
import { billingAdvice, billingSettings, type BillingSettings } from './config';
import { Replicas1798156820000 } from './migrations/1798156820000-replicas';
import { ReplicaHandlers } from './replicas/replica-handlers';
import {
  AccountReplica,
  BookingReplica,
  EstablishmentReplica,
  ProviderReplica,
} from './replicas/replica.entities';
import { Referrals1798156825000 } from './migrations/1798156825000-referrals';
import { ReferralCode, StoredReferral } from './referrals/referral.entities';
import { InvoiceStore } from './invoices/invoice-store';
import { StoredInvoice } from './invoices/invoice.entity';
import { Invoices1798156825010 } from './migrations/1798156825010-invoices';
import { BillingEraser } from './rights/billing-eraser';
import { ErasedAccount } from './rights/erased-account.entity';
import { Checkout } from './checkouts/checkout.entity';
import { Customer } from './customers/customer.entity';
import { Payments1798156821000 } from './migrations/1798156821000-payments';
import { Payment } from './payments/payment.entity';
import { RefundWatch } from './payments/refund-watch';
import { Placements1798156824000 } from './migrations/1798156824000-placements';
import { Audit1798156830000 } from './migrations/1798156830000-audit';
import { Revenue1798156833020 } from './migrations/1798156833020-revenue';
import { PlacementOrder } from './placements/placement-order.entity';
import { ServiceEvents, ServiceReplica } from './placements/published-services';
import { Reconciliation } from './reconciliation/reconciliation';
import { setUpStripe } from './stripe/stripe-setup';
import { Standings } from './subscriptions/standings';
import { Subscription } from './subscriptions/subscription.entity';
import { StripeEvent } from './webhooks/stripe-event.entity';
import { Webhooks } from './webhooks/webhooks';
import { ReferralRewards } from './referrals/referral-rewards';
import { Closures1798156832000 } from './migrations/1798156832000-closures';
import { publishedStates } from './published-states';
import { PayoutAccountWatch } from './connect/payout-account-watch';
import { PayoutAccount } from './connect/payout-account.entity';
import { PayoutAccounts1798156846000 } from './migrations/1798156846000-payout-accounts';
import { PaidDeposits1798156846001 } from './migrations/1798156846001-paid-deposits';
import { BookingDecisions } from './deposits/booking-decisions';
import { DepositWatch } from './deposits/deposit-watch';
import { StoredDeposit } from './deposits/deposit.entity';
import { Deposits1798156845000 } from './migrations/1798156845000-deposits';

export const billingService: ServiceDefinition<BillingSettings> = {
  name: 'billing',
  settings: billingSettings,
  advise: billingAdvice,
  routes: routesByService.billing,
  module: BillingModule,
  entities: [
    Customer,
    PayoutAccount,
    StoredDeposit,
    Checkout,
    Subscription,
    Payment,
    StripeEvent,
    AccountReplica,
    ProviderReplica,
    EstablishmentReplica,
    PlacementOrder,
    ServiceReplica,
    ReferralCode,
    StoredReferral,
    BookingReplica,
    StoredInvoice,
    ErasedAccount,
    ProviderNames,
    RefundOrder,
  ],
  migrations: [
    Replicas1798156820000,
    Payments1798156821000,
    Placements1798156824000,
    Referrals1798156825000,
    Invoices1798156825010,
    Audit1798156830000,
    Closures1798156832000,
    AdminMoney1798156834000,
    Revenue1798156833020,
    Deposits1798156845000,
    PayoutAccounts1798156846000,
    PaidDeposits1798156846001,
  ],
  eventHandlers: [ReplicaHandlers, ServiceEvents, BookingDecisions, BillingEraser],
  states: publishedStates,
  replicas: {
    'identity.account.changed': [AccountReplica],
    'identity.provider.registered': [ProviderReplica],
    'catalogue.establishment.changed': [EstablishmentReplica],
    'catalogue.service.changed': [ServiceReplica],
    'booking.booking.changed': [BookingReplica],
  },
  sweeps: [
    Reconciliation,
    PayoutAccountWatch,
    DepositWatch,
    Standings,
    RefundWatch,
    Webhooks,
    InvoiceStore,
    BillingEraser,
    ReferralRewards,
  ],
  commands: { 'stripe-setup': setUpStripe },
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
