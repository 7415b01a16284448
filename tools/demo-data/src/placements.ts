import { searchRoutes, type PlacementScope } from '@belle-heure/contracts';
import type { Caller } from './caller';
import type { DemoSalon } from './salons';

const YEAR_MS = 365 * 86_400_000;

// prettier-ignore
const FEATURED: Record<PlacementScope, string[]> = {
  home: ['Atelier Canut', 'Lame d’Oberkampf', 'Calanque Spa', 'Salon Pierre Blonde', 'Atelier Nacre', 'Gwen Beauté à Vélo'],
  city: ['Mèche Rebelle', 'Institut Soie & Sens', 'Maison Célestine', 'L’Heure Poudrée', 'Mistral Coiffure', 'Rose Capitole'],
  category: ['Atelier Canut', 'Azur Balayage', 'Barbe & Barrique', 'Les Bains de l’Ill', 'Léonie chez vous'],
};

/** For a year, so that a demo left aside keeps its home page. */
export async function featureSalons(admin: Caller, salons: DemoSalon[], now: Date): Promise<void> {
  const period = {
    startsAt: new Date(now.getTime() - 3_600_000).toISOString(),
    endsAt: new Date(now.getTime() + YEAR_MS).toISOString(),
  };
  for (const scope of ['home', 'city', 'category'] as const) {
    for (const { owner } of salons.filter(({ name }) => FEATURED[scope].includes(name))) {
      const providerId = owner.session?.user.app_metadata.provider_id ?? '';
      await admin.call(searchRoutes.grantPlacement, { body: { providerId, scope, ...period } });
    }
  }
}
