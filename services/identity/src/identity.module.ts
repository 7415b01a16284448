import { storageProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccountsService } from './accounts/accounts.service';
import { Passwords } from './accounts/passwords';
import { SecurityNotices } from './accounts/security-notices';
import { SignUpController } from './accounts/sign-up.controller';
import { SignUpService } from './accounts/sign-up.service';
import { AccountsController } from './admin/accounts.controller';
import { ProfessionalsController } from './admin/professionals.controller';
import { ProfessionalsService } from './admin/professionals.service';
import { SuspendedGuard } from './admin/suspended.guard';
import { SuspensionService } from './admin/suspension.service';
import { DevicesController } from './devices/devices.controller';
import { DevicesService } from './devices/devices.service';
import { ArrivalsService } from './identities/arrivals.service';
import { IdentitiesController } from './identities/identities.controller';
import { IdentitiesService } from './identities/identities.service';
import { OidcClients } from './identities/oidc-clients';
import { OidcFlows } from './identities/oidc-flows';
import { Takeover } from './identities/takeover';
import { FACTOR_PROVIDERS } from './factors/factor-providers';
import { FactorsController } from './factors/factors.controller';
import { KeysController } from './keys/keys.controller';
import { SigningKeys } from './keys/signing-keys';
import { MailedLinks } from './links/mailed-links';
import { OldLinksSweep } from './links/old-links.sweep';
import { AccountLinks } from './passwords/account-links';
import { CredentialsController } from './passwords/credentials.controller';
import { EmailChangeService } from './passwords/email-change.service';
import { IdentityCheck } from './passwords/identity-check';
import { RecoveryService } from './passwords/recovery.service';
import { UserChangesService } from './passwords/user-changes.service';
import { AvatarsService } from './profiles/avatars.service';
import { ProfileController } from './profiles/profile.controller';
import { Badges } from './providers/badges';
import { EstablishmentEvents } from './providers/establishment-events';
import { ProvidersService } from './providers/providers.service';
import { AccountRemoval } from './rights/account-removal';
import { DeletionService } from './rights/deletion.service';
import { RightsController } from './rights/rights.controller';
import { IdleSessionsSweep } from './sessions/idle-sessions.sweep';
import { SessionCookie } from './sessions/session-cookie';
import { SessionDelivery } from './sessions/session-delivery';
import { SessionsController } from './sessions/sessions.controller';
import { SessionsService } from './sessions/sessions.service';
import { JoiningService } from './staff/joining.service';
import { Revocation } from './staff/revocation';
import { StaffAccessController } from './staff/staff-access.controller';
import { StaffAccessService } from './staff/staff-access.service';
import { TeamEvents } from './staff/team-events';
import { EntryThrottles } from './throttling/entry-throttles';
import { OldCountersSweep } from './throttling/old-counters.sweep';
import { Throttle } from './throttling/throttle';
import { VerificationController } from './verification/verification.controller';
import { VerificationService } from './verification/verification.service';
import { StatisticsController } from './admin/statistics.controller';

@Module({
  controllers: [
    SignUpController,
    CredentialsController,
    SessionsController,
    FactorsController,
    ProfileController,
    VerificationController,
    KeysController,
    IdentitiesController,
    DevicesController,
    StaffAccessController,
    RightsController,
    AccountsController,
    ProfessionalsController,
    StatisticsController,
  ],
  providers: [
    AccountsService,
    AvatarsService,
    storageProvider,
    Passwords,
    SecurityNotices,
    IdentityCheck,
    Throttle,
    EntryThrottles,
    AccountLinks,
    RecoveryService,
    EmailChangeService,
    UserChangesService,
    OldCountersSweep,
    SignUpService,
    ProvidersService,
    SigningKeys,
    OidcClients,
    OidcFlows,
    Takeover,
    ArrivalsService,
    IdentitiesService,
    DevicesService,
    SessionsService,
    SessionCookie,
    SessionDelivery,
    ...FACTOR_PROVIDERS,
    IdleSessionsSweep,
    MailedLinks,
    OldLinksSweep,
    VerificationService,
    StaffAccessService,
    JoiningService,
    Revocation,
    TeamEvents,
    AccountRemoval,
    DeletionService,
    EstablishmentEvents,
    Badges,
    ProfessionalsService,
    SuspensionService,
    { provide: APP_GUARD, useClass: SuspendedGuard },
  ],
})
export class IdentityModule {}
