import type { Position } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import lines from './communes.json';

/** A commune, or an arrondissement of Paris, Lyon or Marseille. */
export interface Commune {
  code: string;
  name: string;
  key: string;
  department: string;
  postcodes: string[];
  population: number;
  /** The city of an arrondissement. */
  parentCode: string | null;
  position: Position | null;
}

export interface Gazetteer {
  /** The most populous first, here and in the lists below. */
  all: Commune[];
  byKey: Map<string, Commune[]>;
  byPostcode: Map<string, Commune[]>;
}

/** One key for the usual spellings of a name: `St-Étienne` and `saint etienne`, `Lyon 3e` and `lyon 03`. */
export function placeKey(name: string): string {
  return foldText(name)
    .replace(/\bst(e?)\b/g, 'saint$1')
    .replace(/^(paris|lyon|marseille) ?0?(\d\d?) ?(e|er|eme)?( arr(ondissement)?)?$/, '$1 $2');
}

/** The lines are written by tools/communes, which names their sources. */
function parse(line: string): Commune {
  const [code = '', name = '', postcodes, population, parentCode, latitude, longitude] =
    line.split('|');
  return {
    code,
    name,
    key: placeKey(name),
    department: code.slice(0, code < '97' ? 2 : 3),
    postcodes: postcodes ? postcodes.split(' ') : [],
    population: Number(population),
    parentCode: parentCode || null,
    position: latitude ? { latitude: Number(latitude), longitude: Number(longitude) } : null,
  };
}

function load(): Gazetteer {
  const all = lines.map(parse).sort((a, b) => b.population - a.population);
  const [byKey, byPostcode] = [new Map<string, Commune[]>(), new Map<string, Commune[]>()];
  const cities = new Set(all.map(({ parentCode }) => parentCode));
  // Unlike a spread, `concat` leaves no spare room in each of 40,000 lists.
  for (const commune of all) {
    const namesakes = byKey.get(commune.key) ?? [];
    if (!namesakes.some(({ code }) => code === commune.code)) {
      byKey.set(commune.key, namesakes.concat(commune));
    }
    // A city's postcodes belong to its arrondissements.
    for (const postcode of cities.has(commune.code) ? [] : commune.postcodes) {
      byPostcode.set(postcode, (byPostcode.get(postcode) ?? []).concat(commune));
    }
  }
  return {
    all: all.filter((commune) => byKey.get(commune.key)?.includes(commune)),
    byKey,
    byPostcode,
  };
}

let loaded: Gazetteer | undefined;

/** Built at first use, so that a migration or a command does not pay for it. */
export function gazetteer(): Gazetteer {
  return (loaded ??= load());
}
