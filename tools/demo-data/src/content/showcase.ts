import type { LoyaltyProgramme, QuietPeriod, ServiceFields } from '@belle-heure/contracts';

type Craft = Partial<Pick<ServiceFields, 'waiting' | 'cleanUpMinutes'>> & {
  /** Who performs it, by rank in the team. Everyone by default. */
  chairs?: number[];
};

export const ROOTS = 'Coloration racines';
export const MENS_CUT = 'Coupe homme';

/** How the demo professional's salon carries out its services, by title. */
export const CRAFTS: Record<string, Craft> = {
  [ROOTS]: { waiting: { afterMinutes: 20, minutes: 35 }, cleanUpMinutes: 10, chairs: [0, 2] },
  'Balayage lumière': {
    waiting: { afterMinutes: 60, minutes: 45 },
    cleanUpMinutes: 15,
    chairs: [0, 2],
  },
  'Soin profond à la kératine': { cleanUpMinutes: 5 },
  'Coupe cheveux bouclés': { chairs: [0, 1] },
  'Chignon de cérémonie': { chairs: [0] },
};

export const QUIET_PERIODS: QuietPeriod[] = [
  { weekday: 'tuesday', start: '09:30', end: '12:00', discountPercentage: 15 },
  { weekday: 'thursday', start: '14:00', end: '16:00', discountPercentage: 10 },
];

export const LOYALTY: Partial<LoyaltyProgramme> = {
  enabled: true,
  type: 'points',
  pointsPerAmount: 1,
  threshold: 100,
  reward: { type: 'discount', value: 10 },
};

export const CLIENT_NOTES = [
  'Boucles serrées : coupe à sec, pas de désépaississement. Thé vert sans sucre.',
  'Racines : 6.1 et 6.0 à parts égales, oxydant 20 volumes, 35 minutes.',
  'Préfère les rendez-vous en fin de journée, et un shampoing sans parfum.',
  'Laisse pousser pour un mariage en été : ne reprendre que les pointes.',
];

/** Those who book by telephone, and have no account. */
export const CALLERS = {
  women:
    'Martine Odile Fatima Claire Léa Brigitte Samira Agnès Noémie Colette Inaya Béatrice Margot'.split(
      ' ',
    ),
  men: 'Gérard Paul Rachid Marc Tom Alain Sofiane Victor Bruno Nathan Denis'.split(' '),
  families:
    'Morel Garnier Chevalier Bouvier Rey Mansouri Perret Blanc Ferreira Giraud Collomb Rivière Cohen Barbier Dumas Guillot Martinez'.split(
      ' ',
    ),
};
