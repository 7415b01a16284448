import type { CategorySlug } from '@belle-heure/contracts';
import { stablePick } from '../stable-pick';
import { ILLUSTRATIONS } from './illustrations';

type Name = keyof typeof ILLUSTRATIONS;

const BY_CATEGORY: Record<CategorySlug | 'none', [Name, ...Name[]]> = {
  coiffure: [
    'scissors',
    'salonChair',
    'hairDryer',
    'shampoos',
    'brushes',
    'dressingTable',
    'greenSalon',
  ],
  barbier: ['beard', 'barberPole', 'razor', 'barberChair', 'darkBeard', 'shavingSet'],
  institut: ['turban', 'serums', 'towels', 'mirror', 'skinCare', 'candles', 'perfume'],
  domicile: ['window', 'armchair', 'frontDoor', 'bicycle', 'vanityCase', 'livingRoom'],
  none: ['mirror', 'perfume', 'towels'],
};

/** Drawings too specific for a whole category: nail polish would look wrong on a massage. */
const BY_SUB_TYPE: Record<string, Name[]> = {
  femme: ['wavyHair', 'curlyHair', 'bob', 'blondHair'],
  homme: ['shortHair', 'beard'],
  ongle: ['nailPolish', 'manicure'],
  cils: ['makeUp'],
  maquillage: ['makeUp', 'lipsticks'],
  spa: ['spa', 'stones'],
  massage: ['spa', 'stones'],
};

export interface Illustrated {
  id: string;
  category: CategorySlug | null;
  subTypes?: readonly string[];
}

/** The address of the picture of a service that has no photo. */
export function defaultImageFor({ id, category, subTypes = [] }: Illustrated): string {
  const specific = subTypes.flatMap((subType) => BY_SUB_TYPE[subType] ?? []);
  return ILLUSTRATIONS[
    stablePick([...BY_CATEGORY[category ?? 'none'], ...specific, ...specific], id)
  ];
}
