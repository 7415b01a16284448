import { MAX_SLUG_LENGTH } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';

export function proposedSlug(title: string): string {
  const words = foldText(title).match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, MAX_SLUG_LENGTH).replace(/-$/, '');
}

/** The slug follows the title until it is typed over. */
export function slugAfterRenaming(slug: string, from: string, to: string): string {
  return slug === '' || slug === proposedSlug(from) ? proposedSlug(to) : slug;
}
