import type { SiteApi } from '../../support/site-api';

const DAY_MS = 86_400_000;

/** Production keeps the real time, so these are in the fortnight that begins a week from now. */
export function availabilityPath(serviceId: string): string {
  const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
  return `/api/booking/availability?serviceIds=${serviceId}&from=${inDays(7)}&to=${inDays(20)}`;
}

export async function freeSlots(api: SiteApi, serviceId: string): Promise<string[]> {
  type Days = { days: { slots: { startsAt: string }[] }[] };
  const { days } = await api.call<Days>(`GET ${availabilityPath(serviceId)}`);
  return days.flatMap(({ slots }) => slots.map(({ startsAt }) => startsAt));
}
