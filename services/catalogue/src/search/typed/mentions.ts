import type { Understood } from '@belle-heure/contracts';

/** A stretch of a typed text that stands for filters. */
export interface Mention {
  start: number;
  end: number;
  filters: Omit<Understood, 'search'>;
}

/** In lower case, without accents, hyphens or apostrophes, and with each character at its place. */
export function flatten(text: string): string {
  return text.replace(/[^a-z\d/]/g, (character) => {
    const letter = character.normalize('NFD').charAt(0).toLowerCase();
    if (/^[a-z]$/.test(letter)) return letter;
    return /\p{L}/u.test(letter) ? '_' : ' ';
  });
}

/** The text with `filler` over each mention. */
export function blanked(text: string, mentions: Mention[], filler: string): string {
  return mentions.reduce(
    (rest, { start, end }) => rest.slice(0, start) + filler.repeat(end - start) + rest.slice(end),
    text,
  );
}

/** Whole words; a space in `source` stands for any number of them. */
export function wordPattern(source: string): RegExp {
  return new RegExp(`(?<![\\w/])(?:${source.replaceAll(' ', '\\s+')})(?![\\w/])`, 'g');
}

export function mentionOf(match: RegExpExecArray, filters: Mention['filters']): Mention {
  return { start: match.index, end: match.index + match[0].length, filters };
}
