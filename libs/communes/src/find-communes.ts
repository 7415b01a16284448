import type { Address } from '@belle-heure/contracts';
import { foldText, parsePostcode } from '@belle-heure/locale';
import { distance } from 'fastest-levenshtein';
import { gazetteer, placeKey, type Commune } from './communes';

const POSTCODE = /\b\d{2} ?\d{3}\b|^\d{4}$/;
const TRAILING_DEPARTMENT = /^(.+) (\d{2,3}|2[ab])$/;
/** Typos are mended only towards towns, or nearly any word would be some village. */
const TOWN_POPULATION = 5000;

/** `mont` is more often the start of Montpellier than the village of Mont. */
const EXACT_NAME_WEIGHT = 100;

const named = (name: string): Commune[] => gazetteer().byKey.get(placeKey(name)) ?? [];

function tidy(text: string): string {
  return foldText(text).replace(/ cedex( \d\d?)?|(?<! de| en) france$/g, '');
}

function withPostcode(postcode: string, name: string): Commune[] {
  const served = gazetteer().byPostcode.get(postcode) ?? [];
  const namesakes = named(name);
  const both = served.filter(({ code }) => namesakes.some((other) => other.code === code));
  if (both.length > 0) return both;
  // A company's own postcode (CEDEX) is in no list, but starts with its department.
  return served.length > 0
    ? served
    : namesakes.filter(({ department }) => postcode.startsWith(department.replace(/[AB]/, '0')));
}

function splitPostcode(text: string): { postcode: string | null; rest: string } {
  const [digits = ''] = POSTCODE.exec(text) ?? [];
  return { postcode: parsePostcode(digits), rest: text.replace(digits, '').trim() };
}

/** The communes that a text names and nothing more: `st etienne`, `Lyon 3e`, `69003`, `Valence (26)`. */
export function communesNamed(text: string): Commune[] {
  const { postcode, rest } = splitPostcode(tidy(text));
  if (postcode) return rest === '' || named(rest).length > 0 ? withPostcode(postcode, rest) : [];
  const [, name = '', department = ''] = TRAILING_DEPARTMENT.exec(rest) ?? [];
  const whole = named(rest);
  return whole.length > 0
    ? whole
    : named(name).filter((commune) => commune.department === department.toUpperCase());
}

/** The communes whose name or postcode starts with a text, the likeliest first. */
export function communesStartingWith(text: string, limit: number): Commune[] {
  const key = placeKey(tidy(text));
  const exact = communesNamed(text);
  const found = new Set(exact);
  if (key === '') return [];
  const starts = /^\d+$/.test(key)
    ? ({ postcodes }: Commune) => postcodes.some((postcode) => postcode.startsWith(key))
    : (commune: Commune) => commune.key.startsWith(key) || commune.key.includes(` ${key}`);
  for (const commune of gazetteer().all) {
    if (found.size >= exact.length + limit) break;
    if (starts(commune)) found.add(commune);
  }
  const odds = (commune: Commune): number =>
    (commune.population + 1) * (exact.includes(commune) ? EXACT_NAME_WEIGHT : 1);
  return [...found].sort((a, b) => odds(b) - odds(a)).slice(0, limit);
}

/** The town that a text is one typo away from, or that it is the first words of: `Marseile`, `Clermont`. */
export function townResembling(text: string): Commune[] {
  const key = placeKey(tidy(text));
  for (const commune of key.length < 3 ? [] : gazetteer().all) {
    if (commune.population < TOWN_POPULATION) break;
    const isTypo = key.length >= 5 && distance(key, commune.key) <= 1;
    if (isTypo || commune.key.startsWith(`${key} `)) return [commune];
  }
  return [];
}

/** The commune of a street address, by its postcode or else its last words. */
export function communesInAddress(text: string): Commune[] {
  const { postcode, rest } = splitPostcode(tidy(text));
  const words = rest.split(/ +/);
  const endings = words.map((_, start) => words.slice(start).join(' '));
  // In `rue de Marseille`, the last word is the street's.
  const isStreetName = (start: number): boolean => /^(de|du|des|d)$/.test(words[start - 1] ?? '');
  const name = endings.find((ending, start) => !isStreetName(start) && named(ending).length > 0);
  return postcode ? withPostcode(postcode, name ?? '') : named(name ?? '');
}

export function communeOf({
  postcode,
  city,
}: Pick<Address, 'postcode' | 'city'>): Commune | undefined {
  return withPostcode(postcode, tidy(city))[0] ?? communesNamed(city)[0];
}

/** A name that leads back to this commune alone. */
export function labelOf({ key, name, department }: Commune): string {
  return gazetteer().byKey.get(key)?.length === 1 ? name : `${name} (${department})`;
}
