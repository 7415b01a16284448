import type { Stack } from '@belle-heure/stack';
import { askDeposits } from '../support/deposits';
import { SiteApi, type Account, type Salon } from '../support/site-api';

export interface Shop extends Salon {
  serviceId: string;
}

export interface Town {
  /** The first asks for deposits, and the others have a loyalty programme. */
  shops: Shop[];
  clients: Account[];
}

export const PRICE_CENTS = 2800;

async function openShop(api: SiteApi, asksDeposits: boolean): Promise<Shop> {
  const salon = await api.createSalon();
  const serviceId = await api.publishService(salon, { priceCents: PRICE_CENTS });
  await api.setAgenda(salon, { policy: { instantConfirmation: true, changeCutoffHours: 1 } });
  await api.call('POST /api/booking/pro/staff', { name: 'Maëlle' }, salon);
  if (asksDeposits) await askDeposits(api, salon);
  else await api.call('PATCH /api/booking/pro/loyalty-programme', { enabled: true }, salon);
  return { ...salon, serviceId };
}

/** Few salons for many clients, who then keep wanting the same times. */
export async function buildTown(stack: Stack, clientCount: number): Promise<Town> {
  const api = new SiteApi(stack.url);
  const [shops, clients] = await Promise.all([
    Promise.all([true, false].map((asksDeposits) => openShop(api, asksDeposits))),
    Promise.all(Array.from({ length: clientCount }, () => api.createClient())),
  ]);
  await stack.settle();
  return { shops, clients };
}
