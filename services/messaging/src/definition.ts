import { routesByService } from '@belle-heure/contracts';
import { keysFromIdentity, type ServiceDefinition } from '@belle-heure/service-kit';
import { messagingSettings, type MessagingSettings } from './config';
import { MessagingModule } from './messaging.module';
import { Replicas1798156800000 } from './migrations/1798156800000-replicas';
import { ReplicaHandlers } from './replicas/replica-handlers';
import { AccountReplica, EstablishmentReplica, ProviderReplica } from './replicas/replica.entities';

export const messagingService: ServiceDefinition<MessagingSettings> = {
  name: 'messaging',
  settings: messagingSettings,
  routes: routesByService.messaging,
  module: MessagingModule,
  entities: [AccountReplica, ProviderReplica, EstablishmentReplica],
  migrations: [Replicas1798156800000],
  eventHandlers: [ReplicaHandlers],
  sweeps: [],
  keys: ({ IDENTITY_URL }) => keysFromIdentity(IDENTITY_URL),
};
