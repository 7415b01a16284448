import { payoutAccountRoutes as routes, type PayoutAccountView } from '@belle-heure/contracts';
import { Caller, Endpoint, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { failingWith } from '../stripe/stripe-api';
import { Onboarding } from './onboarding';
import { PayoutAccounts } from './payout-accounts';

const NO_ANSWER = 'Stripe ne répond pas. Veuillez réessayer dans un instant.';

@Controller()
export class ConnectController {
  constructor(
    private readonly accounts: PayoutAccounts,
    private readonly onboarding: Onboarding,
  ) {}

  @Endpoint(routes.getPayoutAccount)
  get(@Caller() { providerId }: Professional): Promise<PayoutAccountView> {
    return this.accounts.view(providerId);
  }

  @Endpoint(routes.checkPayoutAccount)
  async check(@Caller() { providerId }: Professional): Promise<PayoutAccountView> {
    if (this.accounts.areOffered) await failingWith(NO_ANSWER, this.accounts.refresh(providerId));
    return this.accounts.view(providerId);
  }

  @Endpoint(routes.openPayoutOnboarding)
  async open(@Caller() { providerId }: Professional): Promise<{ url: string }> {
    return { url: await failingWith(NO_ANSWER, this.onboarding.open(providerId)) };
  }
}
