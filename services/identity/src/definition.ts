import { routesByService } from '@belle-heure/contracts';
import type { ServiceDefinition } from '@belle-heure/service-kit';
import cookie from '@fastify/cookie';
import { Account } from './accounts/account.entity';
import { createAdmin } from './accounts/create-admin.command';
import { identityAdvice, identitySettings, type IdentitySettings } from './config';
import { Factor, FactorChallenge, RecoveryCode } from './factors/factor.entities';
import { LinkedIdentity } from './identities/linked-identity.entity';
import { OidcFlow } from './identities/oidc-flow.entity';
import { OidcFlows } from './identities/oidc-flows';
import { resetFactors } from './factors/reset-factors.command';
import { StaleFactorsSweep } from './factors/stale-factors.sweep';
import { IdentityModule } from './identity.module';
import { SigningKey } from './keys/signing-key.entity';
import { SigningKeys } from './keys/signing-keys';
import { MailedLink } from './links/mailed-link.entity';
import { OldLinksSweep } from './links/old-links.sweep';
import { Accounts1798156800000 } from './migrations/1798156800000-accounts';
import { MailedLinks1798156801000 } from './migrations/1798156801000-mailed-links';
import { StaffInvitations1798156804000 } from './migrations/1798156804000-staff-invitations';
import { Throttles1798156810000 } from './migrations/1798156810000-throttles';
import { Profiles1798156813000 } from './migrations/1798156813000-profiles';
import { StoredAvatar } from './profiles/avatar.entity';
import { AvatarsService } from './profiles/avatars.service';
import { Factors1798156811000 } from './migrations/1798156811000-factors';
import { LinkedIdentities1798156812000 } from './migrations/1798156812000-linked-identities';
import { KeyRotation1798156812500 } from './migrations/1798156812500-key-rotation';
import { Audit1798156830000 } from './migrations/1798156830000-audit';
import { Suspension1798156831000 } from './migrations/1798156831000-suspension';
import { PeopleLists1798156831010 } from './migrations/1798156831010-people-lists';
import { OwnerIndex1798156850000 } from './migrations/1798156850000-owner-index';
import { EstablishmentEvents } from './providers/establishment-events';
import { Provider } from './providers/provider.entity';
import { publishedStates } from './published-states';
import { IdleSessionsSweep } from './sessions/idle-sessions.sweep';
import { Session } from './sessions/session.entity';
import { EstablishmentReplica, StaffInvitation, StaffReplica } from './staff/staff.entities';
import { TeamEvents } from './staff/team-events';
import { OldCountersSweep } from './throttling/old-counters.sweep';
import { ThrottleCounter } from './throttling/throttle-counter.entity';

export const identityService: ServiceDefinition<IdentitySettings> = {
  name: 'identity',
  settings: identitySettings,
  advise: identityAdvice,
  routes: routesByService.identity,
  module: IdentityModule,
  entities: [
    Account,
    StoredAvatar,
    Provider,
    Session,
    Factor,
    FactorChallenge,
    RecoveryCode,
    SigningKey,
    LinkedIdentity,
    OidcFlow,
    MailedLink,
    ThrottleCounter,
    StaffInvitation,
    StaffReplica,
    EstablishmentReplica,
  ],
  migrations: [
    Accounts1798156800000,
    MailedLinks1798156801000,
    StaffInvitations1798156804000,
    Throttles1798156810000,
    Profiles1798156813000,
    Factors1798156811000,
    LinkedIdentities1798156812000,
    KeyRotation1798156812500,
    Audit1798156830000,
    Suspension1798156831000,
    PeopleLists1798156831010,
    OwnerIndex1798156850000,
  ],
  eventHandlers: [TeamEvents, EstablishmentEvents],
  states: publishedStates,
  replicas: {
    'catalogue.establishment.changed': [EstablishmentReplica],
    'booking.staff.changed': [StaffReplica],
  },
  sweeps: [
    StaleFactorsSweep,
    SigningKeys,
    OidcFlows,
    AvatarsService,
    IdleSessionsSweep,
    OldLinksSweep,
    OldCountersSweep,
  ],
  keys: (_settings, app) => () => app.get(SigningKeys).publicKeys(),
  extendServer: (server) => server.register(cookie),
  commands: {
    'admin-create': createAdmin,
    'factors-reset': resetFactors,
    'keys-rotate': (app) => app.get(SigningKeys).rotate(),
  },
};
