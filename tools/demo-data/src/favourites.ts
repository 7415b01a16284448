import { favouriteRoutes } from '@belle-heure/contracts';
import type { Caller } from './caller';
import type { DemoSalon } from './salons';

/** One service of each trade. */
export async function chooseFavourites(client: Caller, salons: DemoSalon[]): Promise<void> {
  for (const trade of new Set(salons.map(({ type }) => type))) {
    const service = salons.find(({ type }) => type === trade)?.services[0];
    if (service) await client.call(favouriteRoutes.addFavourite, { params: { id: service.id } });
  }
}
