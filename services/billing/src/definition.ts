import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { BillingModule } from './billing.module';
import { billingSettings, type BillingSettings } from './config';
import { Replicas1798156820000 } from './migrations/1798156820000-replicas';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { AccountReplica, EstablishmentReplica, ProviderReplica } from './replicas/replica.entities';
import { Referrals1798156825000 } from './migrations/1798156825000-referrals';
import { ReferralCode, StoredReferral } from './referrals/referral.entities';

export const billingService: ServiceDefinition<BillingSettings> = {
  name: 'billing',
  settings: billingSettings,
  routes: routesByService.billing,
  module: BillingModule,
  entities: [AccountReplica, ProviderReplica, EstablishmentReplica, ReferralCode, StoredReferral],
  migrations: [Replicas1798156820000, Referrals1798156825000],
  eventHandlers: [ReplicaHandlers],
  sweeps: [],
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
