import { CATEGORIES, type CategorySlug } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { invalidFields } from '@belle-heure/service-kit';

/** Those of `wanted` that the category offers, in the category's own order and spelling. */
export function keepSubTypes(category: CategorySlug | null, wanted: string[]): string[] {
  const folded = wanted.map(foldText);
  return category ? CATEGORIES[category].subTypes.filter((known) => folded.includes(known)) : [];
}

export function requireSubTypes(category: CategorySlug | null, wanted: string[]): string[] {
  const kept = keepSubTypes(category, wanted);
  if (wanted.every((subType) => kept.includes(foldText(subType)))) return kept;
  throw invalidFields({ subTypes: ['Choisissez des spécialités de la catégorie du service.'] });
}
