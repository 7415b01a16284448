import type { Category } from '@belle-heure/contracts';
import type { PageMeta } from '@belle-heure/remote-kit';
import { CATEGORY_INTROS } from './category-intros';
import { searchAddress, type Filters } from './filters';
import type { Found } from './queries';

/** `à Lyon`, `au Havre`, `aux Lilas`. */
function inTown(name: string): string {
  return `à ${name}`.replace(/^à Le /, 'au ').replace(/^à Les /, 'aux ');
}

function whereabouts({ near, location = '' }: Filters, found?: Found): string | undefined {
  if (near) return 'autour de vous';
  // Until the catalogue names the place, a text that looks like a town's name stands for it.
  if (!found) return /^\p{Lu}.{0,44}$/u.test(location) ? inTown(location) : undefined;
  if (!found.place) return undefined;
  const { kind, label } = found.place;
  return kind === 'commune' ? inTown(label) : `près de ${label}`;
}

export function searchTitle(
  category: Category | undefined,
  filters: Filters,
  found?: Found,
): string {
  return [category?.title ?? 'Tous les services', whereabouts(filters, found)].join(' ').trim();
}

export function searchSummary(category?: Category): string {
  return category
    ? CATEGORY_INTROS[category.slug].summary
    : 'Coiffeurs, barbiers, instituts et soins à domicile.';
}

/** Search engines get the pages of each category and town, and no other combination of filters. */
export function searchMeta(
  category: Category | undefined,
  filters: Filters,
  found?: Found,
): PageMeta {
  const { location, page, ...others } = filters;
  const town = found?.place?.kind === 'commune' ? found.place.label : undefined;
  const title = searchTitle(category, filters, found);
  const isDeadEnd = Boolean(location ?? page) && !found?.items.length;
  return {
    title: found && found.page > 1 ? `${title}, page ${found.page}` : title,
    description: `${title}. ${searchSummary(category)} Comparez les prix et les avis, et réservez en ligne.`,
    canonicalPath: searchAddress(category?.path ?? '/services', {
      location: town ?? location,
      page,
    }),
    noIndex: Object.keys(others).length > 0 || Boolean(location && !town) || isDeadEnd,
    structuredData: (origin) => ({
      '@context': 'https://schema.org',
      '@type': 'ItemList',
      name: title,
      itemListElement: (found?.items ?? []).map((service, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: service.title,
        url: `${origin}/services/${service.id}`,
      })),
    }),
  };
}
