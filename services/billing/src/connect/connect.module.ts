import { Global, Module } from '@nestjs/common';
import { ConnectEvents } from './connect-events';
import { ConnectController } from './connect.controller';
import { Onboarding } from './onboarding';
import { PayoutAccountWatch } from './payout-account-watch';
import { PayoutAccounts } from './payout-accounts';

/** Establishments' own Stripe accounts, on which deposits build. */
@Global()
@Module({
  controllers: [ConnectController],
  providers: [PayoutAccounts, ConnectEvents, Onboarding, PayoutAccountWatch],
  exports: [PayoutAccounts, ConnectEvents],
})
export class ConnectModule {}
