import type { ClientBooking, OwnDepositPolicy } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import type { Account, Salon, SiteApi } from './site-api';

const POLICY = '/api/booking/pro/deposit-policy';

/** From everyone: 30 %, by default refunded until the day before. Resolves once it is in force. */
export async function askDeposits(site: SiteApi, salon: Salon, refundHours = 24): Promise<void> {
  await site.connectStripe(salon);
  const policy = { when: 'always', percentage: 30, fixedCents: null, refundHours };
  await site.call(`PUT ${POLICY}`, policy, salon);
  await expect
    .poll(() => site.call<OwnDepositPolicy>(`GET ${POLICY}`, undefined, salon))
    .toMatchObject({ applicable: true });
}

export function readBooking(site: SiteApi, client: Account, id: string): Promise<ClientBooking> {
  return site.call(`GET /api/booking/bookings/${id}`, undefined, client);
}

/** The address of Stripe's page, and the voucher that opened it. */
export async function openDeposit(
  site: SiteApi,
  client: Account,
  id: string,
): Promise<{ url: string; voucher?: string }> {
  const { depositVoucher: voucher } = await readBooking(site, client, id);
  const { url } = await site.call<{ url: string }>(
    'POST /api/billing/deposits',
    { voucher },
    client,
  );
  return { url, voucher };
}

export async function payDeposit(site: SiteApi, client: Account, id: string): Promise<void> {
  await payCheckout((await openDeposit(site, client, id)).url);
  await expect
    .poll(async () => (await readBooking(site, client, id)).deposit?.outcome)
    .toBe('held');
}
