import { communesNamed } from '@belle-heure/communes';
import type { SearchFilters, Understood } from '@belle-heure/contracts';
import { timeZoneOfPostcode, wallTimeIn } from '@belle-heure/locale';
import type { EntityManager } from 'typeorm';
import { wordsOf } from '../words';
import type { Mention } from './mentions';
import { mentionsIn, textWithout, understand } from './understand';

const MAX_NAMES = 200;

/** In Paris, unless the place is a commune overseas. */
export function todayAt(location: string | undefined, now: Date): string {
  const [commune] = location ? communesNamed(location) : [];
  return wallTimeIn(now, timeZoneOfPostcode(commune?.postcodes[0] ?? '')).date;
}

/** The titles and establishments' names that have both a word of a mention and another of the text. */
async function findNames(
  manager: EntityManager,
  text: string,
  mentions: Mention[],
): Promise<string[]> {
  const mentioned = mentions.map(({ start, end }) => text.slice(start, end)).join(' ');
  const choices = [mentioned, textWithout(text, mentions)].map((words) =>
    wordsOf(words)
      .map((word) => `${word}:AC`)
      .join(' | '),
  );
  if (choices.includes('')) return [];
  const rows = await manager.query<{ name: string }[]>(
    `SELECT DISTINCT unnest(ARRAY[s.title, e.name]) AS name
     FROM catalogue.search_entry entry
     JOIN catalogue.service s ON s.id = entry.service_id
     JOIN catalogue.establishment e ON e.id = entry.provider_id
     WHERE entry.document @@ to_tsquery('french', $1) LIMIT ${MAX_NAMES}`,
    [choices.map((choice) => `(${choice})`).join(' & ')],
  );
  return rows.map(({ name }) => name);
}

/** The filters that a search's text stands for, such as `samedi matin à Lyon`. */
export async function readSearch(
  manager: EntityManager,
  { search = '', location }: SearchFilters,
  now: Date,
): Promise<Understood | null> {
  const mentions = mentionsIn(search, todayAt(location, now));
  if (mentions.length === 0) return null;
  const town = mentions.find(({ filters }) => filters.location)?.filters.location;
  const names = await findNames(manager, search, mentions);
  return understand(search, todayAt(town ?? location, now), names);
}
