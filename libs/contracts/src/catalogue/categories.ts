export const CATEGORY_SLUGS = ['coiffure', 'barbier', 'institut', 'domicile'] as const;
export type CategorySlug = (typeof CATEGORY_SLUGS)[number];

export interface Category {
  slug: CategorySlug;
  /** Of one service: `Coiffure`. */
  name: string;
  /** Of the category's page: `Coiffeurs`. */
  title: string;
  path: string;
  subTypes: readonly string[];
}

export const CATEGORIES: Record<CategorySlug, Category> = {
  coiffure: {
    slug: 'coiffure',
    name: 'Coiffure',
    title: 'Coiffeurs',
    path: '/coiffeurs',
    subTypes: ['homme', 'femme', 'jeune'],
  },
  barbier: {
    slug: 'barbier',
    name: 'Barbier',
    title: 'Barbiers',
    path: '/barbiers',
    subTypes: ['taille de barbe', 'soin de barbe', 'rasage homme', 'coloration barbe'],
  },
  institut: {
    slug: 'institut',
    name: 'Institut de beauté',
    title: 'Instituts de beauté',
    path: '/instituts',
    subTypes: ['ongle', 'cils', 'skincare', 'spa', 'massage', 'maquillage', 'epilation'],
  },
  domicile: {
    slug: 'domicile',
    name: 'À domicile',
    title: 'Services à domicile',
    path: '/a-domicile',
    subTypes: [
      'ongle',
      'cils',
      'skincare',
      'massage',
      'maquillage',
      'epilation',
      'coiffure homme',
      'coiffure femme',
      'coiffure jeune',
      'barbier',
    ],
  },
};

/** A sub-type as a chip shows it: `Épilation`. */
export function subTypeLabel(subType: string): string {
  return subType === 'epilation' ? 'Épilation' : subType.charAt(0).toUpperCase() + subType.slice(1);
}

/** The cities that the home page links to. */
export const CITIES = [
  'Bordeaux',
  'Lille',
  'Lyon',
  'Marseille',
  'Montpellier',
  'Nantes',
  'Nice',
  'Paris',
  'Strasbourg',
  'Toulouse',
] as const;
