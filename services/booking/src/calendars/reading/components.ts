// ical.js parses a file in one go, and refuses all of it for one bad line in a description. Only a
// few properties matter here, so the others are passed over unread.
import { CalendarFault } from '../calendar-fault';
import type { Pace } from './pace';

export interface Property {
  /** As written, from the first semicolon. */
  parameters: string;
  value: string;
}

export interface Component {
  name: string;
  line: number;
  properties: Map<string, Property[]>;
  children: Component[];
}

const MAX_DEPTH = 8;
const MAX_PROPERTIES = 500_000;
const WANTED =
  /^(BEGIN|END|UID|SEQUENCE|STATUS|TRANSP|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|FREEBUSY|TZID|TZOFFSETFROM|TZOFFSETTO|X-WR-TIMEZONE|X-MICROSOFT-CDO-(?:BUSYSTATUS|ALLDAYEVENT))(?=[;:])/i;
/** Their values may hold a colon. The others' cannot, whereas Outlook's unquoted zone names do. */
const FREE_TEXT = ['UID', 'TZID', 'X-WR-TIMEZONE'];

/** All that is read is ASCII, but for the names of zones, which need only match each other. */
function decode(file: Uint8Array): string {
  const [first, second] = file;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(file);
  return new TextDecoder(first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8').decode(file);
}

function notACalendar(text: string): CalendarFault {
  const start = text.slice(0, 1000).trimStart();
  if (start.startsWith('PK')) {
    return new CalendarFault(
      'C’est une archive zip. Ouvrez-la, puis choisissez le fichier .ics qu’elle contient.',
    );
  }
  if (start.startsWith('<')) {
    return new CalendarFault(
      'C’est une page web, pas un agenda. Cherchez l’adresse ou le fichier au format iCal (.ics).',
    );
  }
  return new CalendarFault(
    start ? 'Ce n’est pas un agenda au format iCal (.ics).' : 'Cet agenda est un fichier vide.',
  );
}

function damaged(): CalendarFault {
  return new CalendarFault('Cet agenda est incomplet ou abîmé. Exportez-le à nouveau.');
}

/** Each line with its number, and with the lines that continue it joined to it. */
function* unfoldedLines(text: string): Generator<[line: string, number: number] | null> {
  let [held, heldAt, number] = ['', 0, 0];
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    number += 1;
    if (line === '' || /^[ \t]/.test(line)) {
      held += line.slice(1);
      yield null;
    } else {
      yield [held, heldAt];
      [held, heldAt] = [line, number];
    }
  }
  yield [held, heldAt];
}

/** The VCALENDARs of a file. One that is cut short is refused, as it would free busy times. */
export async function readComponents(file: Uint8Array, pace: Pace): Promise<Component[]> {
  const text = decode(file);
  const calendars: Component[] = [];
  const open: Component[] = [];
  let count = 0;
  for (const unfolded of unfoldedLines(text)) {
    if (pace.due) await pace.rest();
    const content = unfolded?.[0].trim() ?? '';
    const name = WANTED.exec(content)?.[0].toUpperCase();
    if (!unfolded || !name) continue;
    if (++count > MAX_PROPERTIES) {
      throw new CalendarFault(
        'Cet agenda compte trop d’événements. Exportez une période plus courte.',
      );
    }
    const colon = FREE_TEXT.includes(name) ? content.indexOf(':') : content.lastIndexOf(':');
    const value = content.slice(colon + 1).trim();
    const parent = open.at(-1);
    if (name === 'BEGIN' && (parent || value.toUpperCase() === 'VCALENDAR')) {
      const component = {
        name: value.toUpperCase(),
        line: unfolded[1],
        properties: new Map(),
        children: [],
      };
      (parent?.children ?? calendars).push(component);
      if (open.push(component) > MAX_DEPTH) throw damaged();
    } else if (parent && name === 'END') {
      if (open.pop()?.name !== value.toUpperCase()) throw damaged();
    } else if (parent) {
      const properties = parent.properties.get(name) ?? [];
      properties.push({ parameters: content.slice(name.length, colon), value });
      parent.properties.set(name, properties);
    }
  }
  // An uncompressed archive holds the calendar's text, among bytes that are not.
  if (calendars.length === 0 || text.startsWith('PK\u0003')) throw notACalendar(text);
  if (open.length > 0) throw damaged();
  return calendars;
}
