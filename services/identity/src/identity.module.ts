import { storageProvider } from '@belle-heure/service-kit';
import { Module } from '@nestjs/common';
import { AccountsService } from './accounts/accounts.service';
import { Passwords } from './accounts/passwords';
import { SecurityNotices } from './accounts/security-notices';
import { SignUpController } from './accounts/sign-up.controller';
import { SignUpService } from './accounts/sign-up.service';
import { OidcClients } from './identities/oidc-clients';
import { OidcFlows } from './identities/oidc-flows';
import { Takeover } from './identities/takeover';
import { KeysController } from './keys/keys.controller';
import { SigningKeys } from './keys/signing-keys';
import { MailedLinks } from './links/mailed-links';
import { OldLinksSweep } from './links/old-links.sweep';
import { IdentityCheck } from './passwords/identity-check';
import { AvatarsService } from './profiles/avatars.service';
import { ProfileController } from './profiles/profile.controller';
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
import { OldCountersSweep } from './throttling/old-counters.sweep';
import { Throttle } from './throttling/throttle';
import { VerificationController } from './verification/verification.controller';
import { VerificationService } from './verification/verification.service';

@Module({
  controllers: [
    SignUpController,
    SessionsController,
    ProfileController,
    VerificationController,
    KeysController,
    StaffAccessController,
  ],
  providers: [
    AccountsService,
    AvatarsService,
    storageProvider,
    Passwords,
    SecurityNotices,
    IdentityCheck,
    Throttle,
    OldCountersSweep,
    SignUpService,
    SigningKeys,
    OidcClients,
    OidcFlows,
    Takeover,
    SessionsService,
    SessionCookie,
    SessionDelivery,
    IdleSessionsSweep,
    MailedLinks,
    OldLinksSweep,
    VerificationService,
    StaffAccessService,
    JoiningService,
    Revocation,
    TeamEvents,
  ],
})
export class IdentityModule {}
