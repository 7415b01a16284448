import type { CategorySlug } from '@belle-heure/contracts';
import { ILLUSTRATIONS } from '@belle-heure/ui';

export const CATEGORY_INTROS: Record<CategorySlug, { summary: string; picture: string }> = {
  coiffure: { summary: 'Coupe, couleur et brushing.', picture: ILLUSTRATIONS.hairDryer },
  barbier: { summary: 'Taille de barbe, rasage et soins.', picture: ILLUSTRATIONS.barberPole },
  institut: { summary: 'Visage, ongles et massage.', picture: ILLUSTRATIONS.serums },
  domicile: { summary: 'Le salon vient jusque chez vous.', picture: ILLUSTRATIONS.armchair },
};
