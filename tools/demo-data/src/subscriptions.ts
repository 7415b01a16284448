import { subscriptionRoutes, type PlanName } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import type { Caller } from './caller';

/** Pays on the Stripe stand-in's page, and comes back as a browser does. */
export async function subscribe(
  owner: Caller,
  plan: PlanName,
  referralCode?: string,
): Promise<void> {
  const { url } = await owner.call(subscriptionRoutes.subscribe, { body: { plan, referralCode } });
  await payCheckout(url);
  await owner.call(subscriptionRoutes.confirmPayments, {});
}
