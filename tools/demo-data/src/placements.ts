import {
  audienceRoutes,
  PLACEMENT_SCOPES,
  placementRoutes,
  subscriptionRoutes,
  type PlacementScope,
} from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { inParallel } from './in-parallel';
import { showcaseOf, type DemoSalon } from './salons';
import type { DemoTarget } from './target';

// prettier-ignore
const FEATURED: Record<PlacementScope, string[]> = {
  home: ['Atelier Canut', 'Lame d’Oberkampf', 'Calanque Spa', 'Salon Pierre Blonde', 'Atelier Nacre', 'Gwen Beauté à Vélo'],
  city: ['Mèche Rebelle', 'Institut Soie & Sens', 'Maison Célestine', 'L’Heure Poudrée', 'Mistral Coiffure', 'Rose Capitole'],
  category: ['Atelier Canut', 'Azur Balayage', 'Barbe & Barrique', 'Les Bains de l’Ill', 'Léonie chez vous'],
};

const VISITORS = 36;

async function buy({ owner, name }: DemoSalon): Promise<void> {
  for (const scope of PLACEMENT_SCOPES.filter((one) => FEATURED[one].includes(name))) {
    const { url } = await owner.call(placementRoutes.buyPlacement, { body: { scope } });
    await payCheckout(url);
    await owner.call(subscriptionRoutes.confirmPayments, {});
  }
}

/** Every visitor sees the first placement, one in two the second, and a few follow them. */
async function visit({ owner }: DemoSalon): Promise<void> {
  const { items } = await owner.call(placementRoutes.listPlacements, {});
  const everyNth = (visitor: number, step: number): string[] =>
    items.filter((_, rank) => visitor % (step * (rank + 1)) === 0).map(({ id }) => id);
  await inParallel([...Array(VISITORS).keys()], (visitor) =>
    owner.call(audienceRoutes.countAudience, {
      body: { viewed: everyNth(visitor, 1), clicked: everyNth(visitor, 9) },
    }),
  );
}

/** A month each, which fills the home page. */
export async function featureSalons(target: DemoTarget, salons: DemoSalon[]): Promise<void> {
  await inParallel(salons, buy);
  await target.settle();
  await visit(showcaseOf(salons));
}
