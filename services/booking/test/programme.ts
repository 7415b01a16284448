import { deskRoutes, loyaltyRoutes as routes } from '@belle-heure/contracts';
import type { TestService } from '@belle-heure/testing';
import { openFile } from './client-file';

/** A salon with a loyalty programme and one client. */
export async function openProgramme(booking: TestService, rules = {}) {
  const salon = await openFile(booking);
  const setRules = (body) => salon.attempt(routes.updateLoyaltyProgramme, { body });
  await setRules({ enabled: true, ...rules });
  return {
    ...salon,
    setRules,
    zoe: await salon.add(),
    card: ({ id }) => salon.ask(routes.getLoyaltyCard, { params: { id } }),
    bonus: ({ id }, key?: string) =>
      salon.attempt(routes.giveLoyaltyBonus, {
        params: { id },
        headers: key ? { 'idempotency-key': key } : {},
      }),
    redeem: ({ id, version }) =>
      salon.attempt(routes.redeemLoyaltyReward, {
        params: { id },
        body: { expectedVersion: version },
      }),
    reprice: async ({ id }, priceCents: number) => {
      const { version } = await salon.read({ id });
      const body = { priceCents, expectedVersion: version };
      return salon.ask(deskRoutes.editDeskBooking, { params: { id }, body });
    },
  };
}
