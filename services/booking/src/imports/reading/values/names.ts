import type { NameOrder } from '@belle-heure/contracts';

const CIVILITY = /^(?:m|mr|mrs|ms|mme|mlle|melle|monsieur|madame|mademoiselle)\.? (?=\S)/i;

export function isInCapitals(word: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);
}

const wordsOf = (name: string): string[] => name.replace(CIVILITY, '').split(' ');

/** What a name says of its own order, as `DUPONT Marie` does; null when it is one word. */
export function nameOrderShownBy(name: string): NameOrder | 'either' | null {
  const words = wordsOf(name);
  if (words.length < 2 || name.includes(',')) return null;
  const capitals = words.map(isInCapitals);
  if (capitals[0] === capitals.at(-1)) return 'either';
  return capitals[0] ? 'last_first' : 'first_last';
}

/** A comma or capitals mark the family name. Otherwise the first name is one word, at one end. */
export function splitName(name: string, order: NameOrder): [first: string, last: string] {
  const [, family, given] = /^([^,]+?) ?, ?([^,]+)$/.exec(name.replace(CIVILITY, '')) ?? [];
  if (family && given) return [given, family];
  const words = wordsOf(name);
  const shown = nameOrderShownBy(name);
  const around = (cut: number): [string, string] => [
    words.slice(0, cut).join(' '),
    words.slice(cut).join(' '),
  ];
  if (shown === null) return [words.join(' '), ''];
  if (shown === 'first_last') {
    return around(
      words.findIndex((word, at) => at > 0 && (isInCapitals(word) || /^d[eu]s?$/.test(word))),
    );
  }
  if (shown === 'either' && order === 'first_last') return around(1);
  const [last, first] = around(shown === 'either' ? -1 : words.findLastIndex(isInCapitals) + 1);
  return [first, last];
}
