import { CATEGORIES, CITIES } from '@belle-heure/contracts';

const LISTS = ['/services', ...Object.values(CATEGORIES).map(({ path }) => path)];

/** The public pages that exist whatever the catalogue holds. */
export const FIXED_PAGES = [
  '/',
  ...LISTS,
  ...LISTS.flatMap((list) => CITIES.map((city) => `${list}?location=${encodeURIComponent(city)}`)),
  '/ajouter-etablissement',
  '/blog',
  '/about',
  '/careers',
  '/press',
  '/classement',
  '/privacy',
  '/terms',
  '/legal',
];
