import { foldText } from '@belle-heure/locale';

/** One key for the usual spellings of a commune: `St-Étienne`, `saint etienne`, `Lyon 3e`. */
export function cityKey(city: string): string {
  return foldText(city)
    .replace(/\bst(e?)\b/g, 'saint$1')
    .replace(/ (\d+ ?(e|er|eme)?( arrondissement)?|cedex( \d+)?|france)$/, '');
}
