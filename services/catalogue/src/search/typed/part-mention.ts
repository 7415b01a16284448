import { dayPartOf, type DayPart } from '@belle-heure/contracts';
import { mentionOf, wordPattern, type Mention } from './mentions';

const PART = wordPattern(
  '(?:pour )?(?:(?<lead>ce|cet|cette|le|l|en|du|de|d|dans la|dans l|en (?:debut|fin) de?) )?' +
    '(?<name>matin(?:ee)?|apres midi|aprem|soir(?:ee)?)',
);
/** From 7 h on: `massage 1 h 30` gives a duration. */
const HOUR = wordPattern(
  '(?:(?:a|vers) )?(?:midi|(?<hour>0?[7-9]|1\\d|2[0-3])\\s*h(?:eures?)?(?:\\s*[0-5]\\d)?)',
);

function partNamed(name: string): DayPart {
  if (name.startsWith('matin')) return 'morning';
  return name.startsWith('soir') ? 'evening' : 'afternoon';
}

/** The part of the day that a flattened text names. With no day beside it, `ce soir` is today's. */
export function partMention(flat: string, today: string, hasDay: boolean): Mention | undefined {
  for (const match of flat.matchAll(PART)) {
    const { lead = '', name = '' } = match.groups ?? {};
    // `maquillage de soirée` and `chignon soirée` are kinds of service.
    if (/^d[eu]?$/.test(lead) || (!lead && !hasDay && name === 'soiree')) continue;
    const isToday = !hasDay && lead.startsWith('ce');
    return mentionOf(match, { dayPart: partNamed(name), ...(isToday && { date: today }) });
  }
  const [match] = hasDay ? flat.matchAll(HOUR) : [];
  const hour = match?.groups?.hour ?? '12';
  return match && mentionOf(match, { dayPart: dayPartOf(`${hour.padStart(2, '0')}:00`) });
}
