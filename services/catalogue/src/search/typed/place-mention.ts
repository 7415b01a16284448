import { communesNamed } from '@belle-heure/communes';
import { wordPattern, type Mention } from './mentions';

const LEAD = wordPattern('a|au|aux|pres de|autour de');
const ARTICLES: Partial<Record<string, string>> = { au: 'Le ', aux: 'Les ' };
const MAX_WORDS = 8;
/** Many villages are named with a common word, so a smaller place must end its phrase. */
const TOWN_POPULATION = 5000;

/** The commune that follows `à`. `flat` is `text` flattened, with `|` over what is already read. */
export function placeMention(text: string, flat: string): Mention | undefined {
  for (const lead of flat.matchAll(LEAD)) {
    const from = lead.index + lead[0].length;
    const [phrase = ''] = flat.slice(from).split('|');
    const ends = Array.from(phrase.matchAll(/\w+/g), (word) => from + word.index + word[0].length);
    for (const wordEnd of ends.slice(0, MAX_WORDS).reverse()) {
      const end = text[wordEnd] === ')' ? wordEnd + 1 : wordEnd;
      const typed = (ARTICLES[lead[0]] ?? '') + text.slice(from, end).trim();
      const [commune] = communesNamed(typed);
      if (!commune || (wordEnd !== ends.at(-1) && commune.population < TOWN_POPULATION)) continue;
      // A postcode or a department says more than the name does.
      const location = /\d/.test(typed) ? typed : commune.name;
      return { start: lead.index, end, filters: { location } };
    }
  }
  return undefined;
}
