import { gazetteer, type Commune } from '@belle-heure/communes';
import type { Position } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { MARK, MODEL_TOWN } from './model';

/** Rewrites the JSON of one of the model's rows as a row of one copy. */
export type Copy = (row: string) => string;

const SYLLABLES = ['ba', 'do', 'fi', 'lu', 'mo', 'na', 'pi', 'ro', 'ta', 'vu'];

const VARYING = new RegExp(
  [
    '(?<=-[0-9a-f]{4}-)[0-9a-f]{12}',
    '(?<="latitude": ?)[\\d.]+',
    '(?<="longitude": ?)[\\d.]+',
    `\\["${MODEL_TOWN.code}"\\]`,
    `"(?:${MODEL_TOWN.code}|${MODEL_TOWN.postcode})"`,
    `${MODEL_TOWN.name}|-?${foldText(MODEL_TOWN.name)}|${MARK}`,
  ].join('|'),
  'g',
);

/** A made-up ending for each number, which the French stemmer leaves alone. */
function endingOf(serial: number): string {
  return `${[...String(serial).padStart(3, '0')].map((digit) => SYLLABLES[Number(digit)]).join('')}k`;
}

/** Evenly through the population of mainland France, so that a city gets its share. */
function townsFor(count: number): (Commune & { position: Position })[] {
  const { all } = gazetteer();
  const cities = new Set(all.map(({ parentCode }) => parentCode));
  const towns = all.flatMap(({ position, ...town }) =>
    position && town.code < '97' && !cities.has(town.code) ? [{ ...town, position }] : [],
  );
  const step = towns.reduce((sum, { population }) => sum + population, 0) / count;
  let passed = step / 2;
  return towns.flatMap((town) => {
    const before = Math.floor(passed / step);
    passed += town.population;
    return Array.from({ length: Math.floor(passed / step) - before }, () => town);
  });
}

function copyIn(town: Commune & { position: Position }, serial: number): Copy {
  const city = gazetteer().all.find(({ code }) => code === town.parentCode) ?? town;
  const words: Record<string, string> = {
    [`["${MODEL_TOWN.code}"]`]: JSON.stringify([...new Set([city.code, town.code])]),
    [`"${MODEL_TOWN.code}"`]: `"${city.code}"`,
    [`"${MODEL_TOWN.postcode}"`]: `"${town.postcodes[0]}"`,
    [MODEL_TOWN.name]: city.name,
    [foldText(MODEL_TOWN.name)]: foldText(city.name),
    [`-${foldText(MODEL_TOWN.name)}`]: `-${foldText(city.name).replaceAll(' ', '-')}`,
    [MARK]: endingOf(serial),
  };
  const idEnding = serial.toString(16).padStart(12, '0');
  const moved = (degrees: number): string => {
    // The model's latitude and longitude are forty degrees apart.
    const axis = degrees > 25 ? 'latitude' : 'longitude';
    return (degrees - MODEL_TOWN.position[axis] + town.position[axis]).toFixed(5);
  };
  return (row) =>
    row.replace(
      VARYING,
      (found) => words[found] ?? (found.includes('.') ? moved(Number(found)) : idEnding),
    );
}

/** Each copy has its own ids, names and town. */
export function copiesOf(count: number): Copy[] {
  return townsFor(count).map(copyIn);
}
