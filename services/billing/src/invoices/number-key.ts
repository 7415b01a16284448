import { foldText } from '@belle-heure/locale';

/** An invoice's number as it is searched, however it is punctuated: `F-2027/01` gives `f202701`. */
export function numberKeyOf(number: string | null): string {
  return foldText(number ?? '').replaceAll(' ', '');
}
