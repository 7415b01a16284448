import type { Understood } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { dayMention } from './day-mention';
import { blanked, flatten, type Mention } from './mentions';
import { partMention } from './part-mention';
import { placeMention } from './place-mention';

const QUOTATION_MARKS = /["«»“”]/;
const SMALL_WORD = /^(?:[a-z]|le|la|les|un|une|de|du|des|au|aux|et|ou|en|ce|pour)$/;
/** What people say around a day, and no listing is searched for. */
const FILLER = /^(?:je|cherche|rdv|rendez vous|creneaux?|dispo(?:nible)?s?|libres?|ouverte?s?)$/;

/** Where a text names a day, a part of the day or a town. One with quotation marks names none. */
export function mentionsIn(text: string, today: string): Mention[] {
  if (QUOTATION_MARKS.test(text)) return [];
  const mentions: Mention[] = [];
  const unread = (): string => blanked(flatten(text), mentions, '|');
  const add = (mention: Mention | undefined): unknown => mention && mentions.push(mention);
  add(dayMention(unread(), today));
  add(partMention(unread(), today, mentions.length > 0));
  add(placeMention(text, unread()));
  return mentions;
}

/** Whether a mention and the nearest meaningful word on either side are found together in a name. */
function isPartOfName(text: string, mention: Mention, others: Mention[], names: string[]): boolean {
  const rest = blanked(flatten(text), others, '|');
  const words = Array.from(rest.matchAll(/\w+|\|/g)).filter(([word]) => !SMALL_WORD.test(word));
  const before = words.findLast(({ index }) => index < mention.start);
  const after = words.find(({ index }) => index >= mention.end);
  const phrases = [
    before && before[0] !== '|' && text.slice(before.index, mention.end),
    after && after[0] !== '|' && text.slice(mention.start, after.index + after[0].length),
  ];
  return phrases.some(
    (phrase) => phrase && names.some((name) => ` ${name} `.includes(` ${foldText(phrase)} `)),
  );
}

function outsideNames(text: string, mentions: Mention[], names: string[]): Mention[] {
  const kept = mentions.filter((mention) => {
    const others = mentions.filter((other) => other !== mention);
    return !isPartOfName(text, mention, others, names);
  });
  // In `Salon du Dimanche Matin`, the day that proves to be a name makes its neighbour one too.
  return kept.length < mentions.length ? outsideNames(text, kept, names) : kept;
}

/** What is left to search for, once the mentions are taken out. */
export function textWithout(text: string, mentions: Mention[]): string {
  const words = blanked(text, mentions, ' ')
    .split(/[\s,;?!]+/)
    .filter((word) => foldText(word) !== '' && !FILLER.test(foldText(word)));
  return words.every((word) => SMALL_WORD.test(foldText(word))) ? '' : words.join(' ');
}

/** The filters that a text stands for, if any. `names` are the salons' and services' it may hold. */
export function understand(text: string, today: string, names: string[]): Understood | null {
  const mentions = outsideNames(text, mentionsIn(text, today), names.map(foldText));
  if (mentions.length === 0) return null;
  return mentions.reduce<Understood>((read, { filters }) => ({ ...read, ...filters }), {
    search: textWithout(text, mentions),
  });
}
