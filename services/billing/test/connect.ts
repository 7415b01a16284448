import { payoutAccountRoutes as routes } from '@belle-heure/contracts';
import { finishOnboarding } from '@belle-heure/stand-ins';
import type { TestProfessional } from '@belle-heure/testing';
import type { Billing } from './billing';

/** Takes a salon through Stripe's onboarding, and waits for its webhook. Gives the account's id. */
export async function connectSalon(billing: Billing, as: TestProfessional): Promise<string> {
  await finishOnboarding((await billing.ok(routes.openPayoutOnboarding, { as })).url);
  await billing.stripe.delivered();
  return billing.stripe.accountIdOf(as.providerId);
}
